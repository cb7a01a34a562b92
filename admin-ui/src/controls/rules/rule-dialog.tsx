import { graphql } from '../../generated/index.ts';
import type { RuleRowFragment, SafetyRuleKind } from '../../generated/graphql.ts';
import { CallTrial } from '../../actions/reading/call-trial.tsx';
import { ChipsField } from '../../kit/chips-field.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { cutEntries } from '../../kit/entries.ts';
import { NumberField } from '../../kit/number-field.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { CategorySelect } from '../../terms/category-select.tsx';
import { useTerms } from '../../terms/messages.ts';
import { FieldGapWarning } from './field-gap-warning.tsx';
import { useText } from './messages.ts';

const SetRule = graphql(`
  mutation SetRule($id: ID, $input: SafetyRuleInput!, $version: String) {
    setSafetyRule(id: $id, input: $input, expectedVersion: $version) {
      id
    }
  }
`);

const EXAMPLES: Record<SafetyRuleKind, { field: string; value: string }> = {
  RECIPIENT_DOMAINS: { field: 'to', value: '*.example.com' },
  PROTECTED_BRANCHES: { field: 'pull_request.base', value: 'release/*' },
  PROTECTED_PATHS: { field: 'file_path', value: '/etc/**' },
  PROTECTED_COMMANDS: { field: 'command', value: 'git push' },
  MAX_AMOUNT: { field: 'amount', value: '' },
};

export function RuleDialog({ rule, onClose }: Closable & { rule?: RuleRowFragment }) {
  const t = useText();
  const term = useTerms();
  const [{ version, ...form }, field] = useFields({
    name: rule?.name ?? '',
    kind: rule?.kind ?? 'RECIPIENT_DOMAINS',
    effect: rule?.effect ?? 'REFUSE',
    tools: rule ? cutEntries(rule.tools, true) : [],
    category: rule?.category ?? null,
    field: rule?.field ?? '',
    values: rule?.values ?? [],
    maxAmount: String(rule?.maxAmount ?? ''),
    version: rule?.version,
  });
  const act = useSave(SetRule, onClose);
  const isAmount = form.kind === 'MAX_AMOUNT';
  const isFieldOptional = form.kind === 'PROTECTED_COMMANDS' || form.kind === 'PROTECTED_PATHS';
  const example = EXAMPLES[form.kind];
  const input = {
    ...form,
    tools: form.tools.map((tool) => tool.trim()).join(', '),
    values: isAmount ? [] : form.values,
    maxAmount: isAmount ? Number(form.maxAmount) : null,
  };
  const hasField = form.field.trim() !== '';
  const hasBounds = isAmount ? /^\d+(\.\d+)?$/.test(form.maxAmount.trim()) : form.values.length > 0;
  const draft = {
    id: rule?.id,
    rule: { ...input, name: form.name.trim() || t('draftName') },
    isComplete: form.tools.length > 0 && hasBounds && (hasField || isFieldOptional),
  };
  return (
    <Dialog
      isWide
      title={t(rule ? 'editRule' : 'addRule')}
      onClose={onClose}
      submit={{ label: term('word.save'), act, onSubmit: () => act.run({ id: rule?.id, input, version }) }}
    >
      <TextField
        label={term('word.name')}
        description={t('nameHint')}
        {...field('name')}
        isRequired
        autoComplete="off"
      />
      <div className="grid gap-3 sm:grid-cols-2">
        <ChipsField label={t('tools')} description={t('toolsHint')} {...field('tools')} isRequired />
        <CategorySelect {...field('category')} />
        <Select
          label={t('check')}
          options={(Object.keys(EXAMPLES) as SafetyRuleKind[]).map((value) => ({
            value,
            label: t(`kind.${value}`),
          }))}
          {...field('kind')}
        />
        <TextField
          label={t('field')}
          description={t(isFieldOptional ? 'optionalFieldHint' : 'fieldHint', {
            example: <Code text={example.field} />,
          })}
          {...field('field')}
          isCode
          isRequired={!isFieldOptional}
        />
      </div>
      {hasField && form.tools.length > 0 && <FieldGapWarning rule={input} canDoWithout={isFieldOptional} />}
      {isAmount ? (
        <NumberField label={t('kind.MAX_AMOUNT')} isDecimal {...field('maxAmount')} />
      ) : (
        <ChipsField
          label={t(`kind.${form.kind}`)}
          description={t(isFieldOptional ? 'valuesWithExceptionsHint' : 'valuesHint', {
            example: <Code text={example.value} />,
          })}
          {...field('values')}
          keepsCommas={form.kind === 'PROTECTED_COMMANDS'}
          isRequired
        />
      )}
      <Select
        label={t('effect')}
        options={(['REFUSE', 'HOLD'] as const).map((value) => ({ value, label: t(`effect.${value}`) }))}
        {...field('effect')}
      />
      <section className="flex flex-col gap-2 border-t pt-4">
        <h3 className="font-semibold">{t('trySample')}</h3>
        <CallTrial draft={draft} />
      </section>
    </Dialog>
  );
}
