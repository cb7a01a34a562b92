import { Link } from '@tanstack/react-router';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedNumber } from 'react-intl';
import { useLiveQuery, usePolling } from '../../api/use-live-query.ts';
import { ConnectCommand } from '../../controls/connect/connect-command.tsx';
import { graphql } from '../../generated/index.ts';
import { Badge } from '../../kit/badge.tsx';
import { buttonLook } from '../../kit/button.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { ClassifyDialog } from '../../tools/classification/classify-dialog.tsx';
import { FirstKey } from './first-key.tsx';
import { useText } from './messages.ts';
import { useIssuedKey } from './use-issued-key.ts';
import { KEY_PLACEHOLDER, WaysToAsk } from './ways-to-ask.tsx';

const Progress = graphql(`
  query Progress {
    gateKeys {
      scope
    }
    toolClassifications {
      pattern
    }
    toolManifests {
      id
    }
    safetyOverview {
      lastAllowedAt
    }
    heldActions(first: 1) {
      items {
        id
      }
    }
    refusals(first: 1) {
      items {
        agentId
        summary
      }
    }
    decisions: safetyActivity(kinds: [ACTION_APPROVED, ACTION_REJECTED], first: 1) {
      items {
        id
      }
    }
  }
`);

const STEPS = ['key', 'tool', 'ask', 'decide'] as const;

function Step({
  id,
  isDone,
  children,
}: {
  id: (typeof STEPS)[number];
  isDone: boolean;
  children: ReactNode;
}) {
  const t = useText();
  return (
    <li className="card flex gap-4 p-4 sm:p-5">
      <span
        aria-hidden
        className={`grid size-8 shrink-0 place-items-center rounded-full font-semibold max-sm:hidden ${isDone ? 'bg-accent text-surface' : 'bg-sunken text-muted'}`}
      >
        {isDone ? <Check className="size-4" /> : <FormattedNumber value={STEPS.indexOf(id) + 1} />}
      </span>
      <div className="flex min-w-0 flex-1 flex-col gap-3">
        <div>
          <h3 aria-live="polite" className="text-base font-semibold">
            <span className="me-1">{t(id)}</span> {isDone && <Badge tone="good">{t('done')}</Badge>}
          </h3>
          <p className="text-muted">{t(`${id}Detail`)}</p>
        </div>
        <div>{children}</div>
      </div>
    </li>
  );
}

export function StartScreen() {
  const t = useText();
  const [key, setKey] = useIssuedKey();
  const query = useLiveQuery(Progress, {}, ['ACCESS', 'SETTINGS', 'REFUSALS', 'HELD_ACTIONS', 'ACTIVITY']);
  const { data } = query;
  const hasKey = data?.gateKeys.some(({ scope }) => scope !== 'LADDER_READ') ?? false;
  // A refused call leaves nothing to decide, so the step is done only by one that was held or allowed.
  const hasAsked = Boolean(
    data?.heldActions.items[0] ?? data?.decisions.items[0] ?? data?.safetyOverview.lastAllowedAt,
  );
  const refusal = hasAsked ? undefined : data?.refusals.items.find(({ agentId }) => agentId);
  usePolling(query, !hasAsked);
  return (
    <Page title={t('title')} description={t('intro')}>
      <div className="max-w-3xl">
        <Panel title={t('coding')} description={t('codingDetail')}>
          <ConnectCommand />
        </Panel>
      </div>
      <h2 className="text-lg font-semibold">{t('other')}</h2>
      <Loaded query={query}>
        {({ toolClassifications, toolManifests, decisions }) => (
          <ol className="flex max-w-3xl flex-col gap-4">
            <Step id="key" isDone={hasKey}>
              <FirstKey issued={key} onIssued={setKey} />
            </Step>
            <Step id="tool" isDone={toolClassifications.length + toolManifests.length > 0}>
              <DialogButton name="classify" size="normal" label={t('classify')}>
                {(onClose) => (
                  <ClassifyDialog
                    given={{ pattern: 'run_command', category: 'MACHINE_RUN' }}
                    onClose={onClose}
                  />
                )}
              </DialogButton>
            </Step>
            <Step id="ask" isDone={hasAsked}>
              <div className="flex flex-col gap-3">
                {refusal && (
                  <Notice tone="warn" role="status" title={t('refused')}>
                    <Untrusted text={refusal.summary} />
                  </Notice>
                )}
                {hasKey && !key && <Notice>{t('needsKey', { placeholder: KEY_PLACEHOLDER })}</Notice>}
                <WaysToAsk agentKey={key} />
              </div>
            </Step>
            <Step id="decide" isDone={decisions.items.length > 0}>
              <Link to="/inbox" className={buttonLook({ variant: hasAsked ? 'primary' : 'secondary' })}>
                {t('openInbox')}
              </Link>
            </Step>
          </ol>
        )}
      </Loaded>
    </Page>
  );
}
