import { useLiveQuery } from '../../api/use-live-query.ts';
import { useSettled } from '../../api/use-settled.ts';
import { graphql } from '../../generated/index.ts';
import type { ExplainActionQueryVariables } from '../../generated/graphql.ts';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';
import { PartList } from './part-list.tsx';

const ExplainAction = graphql(`
  query ExplainAction($input: GateInput!, $rule: SafetyRuleInput, $ruleId: ID) {
    explainAction(input: $input, draftRule: $rule, replacesRuleId: $ruleId) {
      outcome
      message
      objections
      findings {
        ...Finding
      }
    }
  }
`);

const TONES = { ALLOW: 'good', HOLD: 'warn', REFUSE: 'danger' } as const;

/** What the gate would answer to a call. It follows what is typed, and any change of the settings. */
export function Explanation(variables: ExplainActionQueryVariables) {
  const t = useText();
  const { settled, isSettled } = useSettled(variables);
  const { data, error } = useLiveQuery(ExplainAction, settled, ['SETTINGS', 'PAUSE']);
  if (!isSettled || !(data ?? error)) return <div aria-busy className="h-16 rounded-lg bg-sunken" />;
  if (error || !data) return <ErrorNotice error={error} />;
  const { outcome: given, message, objections, findings } = data.explainAction;
  const outcome = given === 'HOLD' || given === 'REFUSE' ? given : 'ALLOW';
  // A refusal overrides any hold, so the holds would only confuse.
  const reasons = outcome === 'REFUSE' ? [message] : objections;
  return (
    <>
      <Notice tone={TONES[outcome]} title={t(`outcome.${outcome}`)}>
        {reasons.map((reason, index) => (
          <p key={index}>
            <Untrusted text={reason} />
          </p>
        ))}
      </Notice>
      <PartList findings={findings} mark={outcome === 'ALLOW' ? undefined : t(`mark.${outcome}`)} />
    </>
  );
}
