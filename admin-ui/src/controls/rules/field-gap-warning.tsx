import { useLiveQuery } from '../../api/use-live-query.ts';
import { useSettled } from '../../api/use-settled.ts';
import { graphql } from '../../generated/index.ts';
import type { SafetyRuleInput } from '../../generated/graphql.ts';
import { Notice } from '../../kit/notice.tsx';
import { CodeList } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

const ToolsLackingField = graphql(`
  query ToolsLackingField($tools: String!, $field: String!, $category: ActionCategory) {
    toolsLackingField(tools: $tools, field: $field, category: $category)
  }
`);

const FEW_TOOLS = 8;

/** Names the known tools that a rule would refuse outright, because they do not send its field. */
export function FieldGapWarning({ rule, canDoWithout }: { rule: SafetyRuleInput; canDoWithout: boolean }) {
  const t = useText();
  const { settled } = useSettled({
    tools: rule.tools ?? '',
    field: rule.field ?? '',
    category: rule.category,
  });
  const lacking = useLiveQuery(ToolsLackingField, settled, ['SETTINGS']).data?.toolsLackingField ?? [];
  if (lacking.length === 0) return null;
  return (
    <Notice tone="warn" role="status" title={t('gapTitle', { count: lacking.length })}>
      <div className="flex flex-col gap-1">
        <CodeList items={lacking.length > FEW_TOOLS ? [...lacking.slice(0, FEW_TOOLS), '…'] : lacking} />
        <p>{t(canDoWithout ? 'gapAdviceOptional' : 'gapAdvice')}</p>
      </div>
    </Notice>
  );
}
