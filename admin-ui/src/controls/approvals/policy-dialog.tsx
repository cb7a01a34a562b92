import type { ReactNode } from 'react';
import { graphql } from '../../generated/index.ts';
import type { PolicyRowFragment } from '../../generated/graphql.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { ChipsField } from '../../kit/chips-field.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { AgentSelect } from '../../terms/agent-select.tsx';
import { CategorySelect } from '../../terms/category-select.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { PeopleField, type Approver } from './people-field.tsx';

const SetPolicy = graphql(`
  mutation SetApprovalPolicy($id: ID, $input: ApprovalPolicyInput!, $version: String) {
    setApprovalPolicy(id: $id, input: $input, expectedVersion: $version) {
      id
    }
  }
`);

export const LONGEST_WAIT_MINUTES = 14 * 24 * 60;

// An optional number is kept as the text that was typed, or as null while its box is not ticked.
const asText = (value: number | null | undefined) => (typeof value === 'number' ? String(value) : null);
const asNumber = (text: string | null) => (text === null ? null : Number(text));

interface OptionalProps {
  label: string;
  /** What the field holds when the box is first ticked. */
  suggested: string;
  value: string | null;
  onChange: (value: string | null) => void;
  children: (field: { value: string; onChange: (value: string) => void }) => ReactNode;
}

function Optional({ label, suggested, value, onChange, children }: OptionalProps) {
  return (
    <>
      <Checkbox isSelected={value !== null} onChange={(yes) => onChange(yes ? suggested : null)}>
        {label}
      </Checkbox>
      {value !== null && (
        <div className="grid gap-3 ps-7.5 sm:grid-cols-2">{children({ value, onChange })}</div>
      )}
    </>
  );
}

const formOf = (policy?: PolicyRowFragment) => ({
  name: policy?.name ?? '',
  category: policy?.category ?? null,
  tools: policy?.tools ?? [],
  agentId: policy?.agentId ?? undefined,
  aboveAmount: asText(policy?.aboveAmount),
  amountField: policy?.amountField ?? 'amount',
  approvals: String(policy?.approvals ?? 2),
  approverIds: policy?.approverIds ?? [],
  allowEdits: policy?.allowEdits ?? true,
  remindAfterMinutes: asText(policy?.remindAfterMinutes),
  escalateAfterMinutes: asText(policy?.escalateAfterMinutes),
  escalateToIds: policy?.escalateToIds ?? [],
  deadlineMinutes: asText(policy?.deadlineMinutes),
  version: policy?.version,
});

type PolicyDialogProps = Closable & { policy?: PolicyRowFragment; approvers: Approver[] };

export function PolicyDialog({ policy, approvers, onClose }: PolicyDialogProps) {
  const t = useText();
  const term = useTerms();
  const [{ version, ...form }, field] = useFields(formOf(policy));
  const act = useSave(SetPolicy, onClose);
  const escalates = form.escalateAfterMinutes !== null;
  const input = {
    ...form,
    approvals: Number(form.approvals),
    aboveAmount: asNumber(form.aboveAmount),
    remindAfterMinutes: asNumber(form.remindAfterMinutes),
    escalateAfterMinutes: asNumber(form.escalateAfterMinutes),
    escalateToIds: escalates ? form.escalateToIds : [],
    deadlineMinutes: asNumber(form.deadlineMinutes),
  };
  const named = [...input.approverIds, ...input.escalateToIds];
  const possible = approvers.filter(({ id }) => input.approverIds.length === 0 || named.includes(id)).length;
  const steps = [input.remindAfterMinutes, input.escalateAfterMinutes, input.deadlineMinutes].filter(
    (minutes) => minutes !== null,
  );
  const isOutOfOrder = steps.some((minutes, index) => minutes >= (steps[index + 1] ?? Infinity));
  const lacksFurther = escalates && input.escalateToIds.length === 0;
  return (
    <Dialog
      isWide
      title={t(policy ? 'edit' : 'add')}
      onClose={onClose}
      submit={{
        label: term('word.save'),
        act,
        onSubmit: () => act.run({ id: policy?.id, input, version }),
        disabledReason: lacksFurther ? t('needsFurther') : isOutOfOrder ? t('outOfOrder') : undefined,
      }}
    >
      <TextField label={term('word.name')} {...field('name')} isRequired autoComplete="off" />
      <div className="grid gap-3 sm:grid-cols-2">
        <CategorySelect {...field('category')} />
        <AgentSelect label={t('agent')} noneLabel={t('everyAgent')} {...field('agentId')} />
      </div>
      <ChipsField label={t('tools')} description={t('toolsHint')} {...field('tools')} />
      <Optional label={t('onlyAbove')} suggested="" {...field('aboveAmount')}>
        {(amount) => (
          <>
            <NumberField label={t('amount')} isDecimal {...amount} />
            <TextField
              label={t('amountField')}
              description={t('amountHint')}
              {...field('amountField')}
              isCode
              isRequired
            />
          </>
        )}
      </Optional>

      <h3 className="border-t pt-4 font-semibold">{t('needs')}</h3>
      <div className="grid gap-3 sm:grid-cols-2">
        <NumberField label={t('approvals')} most={20} {...field('approvals')} />
        <PeopleField
          label={t('approvers')}
          description={t('approversHint')}
          approvers={approvers}
          {...field('approverIds')}
        />
      </div>
      {possible < input.approvals && (
        <Notice tone="danger">{t('unsatisfiable', { needed: input.approvals, possible })}</Notice>
      )}
      <Checkbox isSelected={!form.allowEdits} onChange={(yes) => field('allowEdits').onChange(!yes)}>
        {t('forbidEdits')}
      </Checkbox>

      <h3 className="border-t pt-4 font-semibold">{t('unanswered')}</h3>
      <Optional label={t('remind')} suggested="30" {...field('remindAfterMinutes')}>
        {(minutes) => <NumberField label={t('remindAfter')} most={LONGEST_WAIT_MINUTES} {...minutes} />}
      </Optional>
      <Optional label={t('escalate')} suggested="120" {...field('escalateAfterMinutes')}>
        {(minutes) => (
          <>
            <NumberField label={t('escalateAfter')} most={LONGEST_WAIT_MINUTES} {...minutes} />
            <PeopleField
              label={t('escalateTo')}
              description={t('escalateHint')}
              approvers={approvers}
              {...field('escalateToIds')}
            />
          </>
        )}
      </Optional>
      <Optional label={t('deadline')} suggested="1440" {...field('deadlineMinutes')}>
        {(minutes) => (
          <NumberField
            label={t('deadlineAfter')}
            description={t('deadlineHint')}
            most={LONGEST_WAIT_MINUTES}
            {...minutes}
          />
        )}
      </Optional>
    </Dialog>
  );
}
