import { Plus } from 'lucide-react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Badge } from '../../kit/badge.tsx';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { Code, CodeList, Untrusted } from '../../kit/untrusted.tsx';
import { DialogButton, RemoveButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { RuleDialog } from './rule-dialog.tsx';

graphql(`
  fragment RuleRow on SafetyRule {
    id
    name
    kind
    effect
    tools
    category
    field
    values
    maxAmount
    version
  }
`);

const Rules = graphql(`
  query Rules {
    safetyRules {
      ...RuleRow
    }
  }
`);

const RemoveRule = graphql(`
  mutation RemoveRule($id: ID!) {
    removeSafetyRule(id: $id)
  }
`);

export function RulesPanel() {
  const t = useText();
  const term = useTerms();
  return (
    <Panel
      title={t('rules')}
      description={t('rulesDetail')}
      actions={
        <DialogButton name="new-rule" icon={Plus} label={t('addRule')}>
          {(onClose) => <RuleDialog onClose={onClose} />}
        </DialogButton>
      }
    >
      <Loaded query={useLiveQuery(Rules, {}, ['SETTINGS'])}>
        {({ safetyRules }) =>
          safetyRules.length === 0 ? (
            <None>{t('noRules')}</None>
          ) : (
            <Table
              label={t('rules')}
              rows={safetyRules}
              rowKey={({ id }) => id}
              columns={[
                {
                  header: term('word.name'),
                  cell: ({ name }) => (
                    <b className="font-semibold">
                      <Untrusted text={name} />
                    </b>
                  ),
                },
                {
                  header: t('appliesTo'),
                  cell: ({ tools, category }) => (
                    <>
                      {tools === '*' ? t('everyTool') : <Code text={tools} />}
                      {category && <p className="text-muted">{term(`category.${category}`)}</p>}
                    </>
                  ),
                },
                {
                  header: t('check'),
                  cell: ({ kind, field, values, maxAmount }) => (
                    <>
                      <p>
                        {t(`kind.${kind}`)}{' '}
                        <span className="text-muted">· {field ? <Code text={field} /> : t('wherever')}</span>
                      </p>
                      <CodeList items={kind === 'MAX_AMOUNT' ? [String(maxAmount)] : values} />
                    </>
                  ),
                },
                {
                  header: t('effect'),
                  cell: ({ effect }) => (
                    <Badge tone={effect === 'HOLD' ? 'warn' : 'danger'}>{t(`effect.${effect}`)}</Badge>
                  ),
                },
              ]}
              actions={(rule) => (
                <>
                  <DialogButton name={`edit-${rule.id}`} label={term('word.edit')} subject={rule.name}>
                    {(onClose) => <RuleDialog rule={rule} onClose={onClose} />}
                  </DialogButton>
                  <RemoveButton
                    name={`remove-${rule.id}`}
                    subject={rule.name}
                    consequence={t('removeRule')}
                    mutation={RemoveRule}
                    variables={{ id: rule.id }}
                  />
                </>
              )}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
