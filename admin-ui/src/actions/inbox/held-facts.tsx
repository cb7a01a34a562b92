import { graphql } from '../../generated/index.ts';
import type { HeldFactsFragment } from '../../generated/graphql.ts';
import { Facts } from '../../kit/facts.tsx';
import { Notice } from '../../kit/notice.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { HiddenWarning } from '../payload/payload-view.tsx';
import { RunLink } from '../../terms/links.tsx';
import { useTerms } from '../../terms/messages.ts';
import { WhoApproved } from '../approvals/who-approved.tsx';
import { useText } from './messages.ts';

graphql(`
  fragment HeldFacts on HeldAction {
    agentId
    agentName
    runId
    project
    tool
    destination
    category
    rung
    rail
    reason
    summary
    cost
    payload
    context {
      cwd
      projectDir
    }
    findings {
      ...Finding
    }
    repeatOf {
      id
      state
      closedAt
    }
    ...WhoApproved
  }
`);

/** Who asks, why it waits and where it goes, with any warning that the approver must see. */
export function HeldFacts({ action }: { action: HeldFactsFragment }) {
  const t = useText();
  const term = useTerms();
  const { agentId, agentName, runId, project, tool, destination, payload, context, repeatOf } = action;
  const folder = context?.cwd ?? context?.projectDir;
  const code = (text: string) => (
    <code className="text-[0.8125rem]">
      <Untrusted text={text} dir="ltr" />
    </code>
  );
  const why =
    action.rail === 'LADDER' ? (
      t('whyLadder', { category: term(`category.${action.category}`), rung: term(`rung.${action.rung}`) })
    ) : (
      <Untrusted text={action.summary} />
    );
  return (
    <>
      <Facts
        facts={[
          [
            t('agent'),
            <>
              <Untrusted text={agentName} />{' '}
              {agentName !== agentId && <span className="text-muted">{code(agentId)}</span>}
            </>,
          ],
          [t('tool'), code(tool)],
          runId && project
            ? [
                t('project'),
                <RunLink id={runId}>
                  <Untrusted text={project} />
                </RunLink>,
              ]
            : [t('run'), runId && code(runId)],
          [t('folder'), folder && code(folder)],
          [
            t('projectFolder'),
            context?.projectDir && context.projectDir !== folder && code(context.projectDir),
          ],
          [t('why'), why],
          [t('cost'), action.cost > 0 && t('credits', { count: action.cost })],
          [t('destination'), destination ? code(destination) : t('ownProcess')],
        ]}
      />
      <WhoApproved action={action} />
      {repeatOf?.closedAt && (
        <Notice tone="warn">
          {t(repeatOf.state === 'EXECUTED' ? 'repeatOfRan' : 'repeatOfFailed')}{' '}
          <RelativeTime value={repeatOf.closedAt} />
        </Notice>
      )}
      {action.reason === 'INSTRUCTION_WIDENING_ATTEMPT' && <Notice tone="warn">{t('widening')}</Notice>}
      <HiddenWarning within={[agentId, agentName, runId, project, tool, destination, context, payload]} />
    </>
  );
}
