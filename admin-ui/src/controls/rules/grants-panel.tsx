import { graphql } from '../../generated/index.ts';
import { ChipsField } from '../../kit/chips-field.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Panel } from '../../kit/panel.tsx';
import { CodeList } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { DialogButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

const SetGrants = graphql(`
  mutation SetGrants($agentId: ID, $allow: [String!]!, $deny: [String!]!, $version: String) {
    setToolGrants(agentId: $agentId, allow: $allow, deny: $deny, expectedVersion: $version) {
      allow
    }
  }
`);

interface GrantsProps {
  agentId?: string;
  grants: { allow: string[]; deny: string[]; version: string };
}

function GrantsDialog({ agentId, grants, onClose }: GrantsProps & Closable) {
  const t = useText();
  const term = useTerms();
  const [values, field] = useFields({ allow: grants.allow, deny: grants.deny, version: grants.version });
  const act = useSave(SetGrants, onClose);
  const onSubmit = () => act.run({ agentId, ...values });
  return (
    <Dialog title={t('grants')} onClose={onClose} submit={{ label: term('word.save'), act, onSubmit }}>
      <ChipsField label={t('allow')} description={t('allowHint')} {...field('allow')} />
      <ChipsField label={t('deny')} description={t('denyHint')} {...field('deny')} />
    </Dialog>
  );
}

export function GrantsPanel(props: GrantsProps) {
  const t = useText();
  const term = useTerms();
  const { allow, deny } = props.grants;
  return (
    <Panel
      title={t('grants')}
      description={t(props.agentId ? 'agentGrantsDetail' : 'grantsDetail')}
      actions={
        <DialogButton name="grants" label={term('word.edit')} subject={t('grants')}>
          {(onClose) => <GrantsDialog {...props} onClose={onClose} />}
        </DialogButton>
      }
    >
      <Facts
        facts={[
          [t('allow'), allow.length > 0 ? <CodeList items={allow} /> : t('everyTool')],
          [t('deny'), deny.length > 0 ? <CodeList items={deny} /> : t('nothing')],
        ]}
      />
    </Panel>
  );
}
