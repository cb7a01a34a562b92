import { graphql } from '../../generated/index.ts';
import type { CapRowFragment } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Notice } from '../../kit/notice.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { Select } from '../../kit/select.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { AgentSelect } from '../../terms/agent-select.tsx';
import { CategorySelect } from '../../terms/category-select.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

const SetCap = graphql(`
  mutation SetCap(
    $agentId: ID
    $category: ActionCategory
    $limit: Int!
    $period: CapPeriod!
    $unit: CapUnit!
    $version: String
  ) {
    setSpendCap(
      agentId: $agentId
      category: $category
      limit: $limit
      period: $period
      unit: $unit
      expectedVersion: $version
    ) {
      id
    }
  }
`);

interface CapDialogProps extends Closable {
  /** The one to change. Only its limit can. */
  cap?: CapRowFragment;
  agentId?: string;
  others?: readonly CapRowFragment[];
}

export function CapDialog({ cap, agentId, others = [], onClose }: CapDialogProps) {
  const t = useText();
  const term = useTerms();
  const [values, field] = useFields({
    agentId: cap?.agentId ?? agentId,
    category: cap?.category ?? null,
    unit: cap?.unit ?? 'CREDITS',
    period: cap?.period ?? 'DAY',
    limit: String(cap?.limit ?? ''),
    version: cap?.version,
  });
  const act = useSave(SetCap, onClose);
  const twin = others.find((other) =>
    (['agentId', 'category', 'unit', 'period'] as const).every(
      (part) => other[part] === (values[part] ?? null),
    ),
  );
  return (
    <Dialog
      title={t(cap ? 'editCap' : 'addCap')}
      onClose={onClose}
      submit={{
        label: term('word.save'),
        act,
        onSubmit: () => act.run({ ...values, limit: Number(values.limit) }),
      }}
    >
      {cap ? (
        <Facts
          facts={[
            [t('cap'), t(`cap.${cap.unit}.${cap.period}`, { limit: cap.limit })],
            [t('appliesTo'), cap.agentId ? <Untrusted text={cap.agentId} /> : t('wholeWorkspace')],
            [term('word.category'), cap.category && term(`category.${cap.category}`)],
          ]}
        />
      ) : (
        <div className="grid gap-3 sm:grid-cols-2">
          <AgentSelect label={t('appliesTo')} noneLabel={t('wholeWorkspace')} {...field('agentId')} />
          <CategorySelect {...field('category')} />
          <Select
            label={t('unit')}
            options={(['CREDITS', 'CALLS'] as const).map((value) => ({ value, label: t(`unit.${value}`) }))}
            {...field('unit')}
          />
          <Select
            label={t('period')}
            options={(['DAY', 'MONTH'] as const).map((value) => ({ value, label: t(`period.${value}`) }))}
            {...field('period')}
          />
        </div>
      )}
      <NumberField label={t('limit')} description={t('limitHint')} {...field('limit')} />
      {twin && <Notice tone="warn">{t('replacesCap', { limit: twin.limit })}</Notice>}
    </Dialog>
  );
}
