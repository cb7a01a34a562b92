import { useNavigate } from '@tanstack/react-router';
import { graphql } from '../../generated/index.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

const RegisterAgent = graphql(`
  mutation RegisterAgent($id: ID!, $name: String!, $version: String) {
    registerGatedAgent(id: $id, name: $name, expectedVersion: $version) {
      id
    }
  }
`);

interface AgentDialogProps extends Closable {
  /** The one to rename. */
  agent?: { id: string; name: string; version: string };
  /** Registering one of these again would quietly rename it. */
  takenIds?: string[];
}

export function AgentDialog({ agent, takenIds = [], onClose }: AgentDialogProps) {
  const t = useText();
  const term = useTerms();
  const navigate = useNavigate();
  const [values, field] = useFields({
    id: agent?.id ?? '',
    name: agent?.name ?? '',
    version: agent?.version,
  });
  const id = values.id.trim();
  const act = useSave(
    RegisterAgent,
    agent ? onClose : () => void navigate({ to: '/agents', search: { agent: id }, replace: true }),
  );
  return (
    <Dialog
      title={t(agent ? 'rename' : 'add')}
      onClose={onClose}
      submit={{
        label: term('word.save'),
        act,
        onSubmit: () => act.run({ id, name: values.name.trim() || id, version: values.version }),
      }}
    >
      {!agent && (
        <TextField
          label={t('id')}
          description={t('idHint')}
          {...field('id')}
          validate={(text) => (takenIds.includes(text.trim()) ? t('idTaken') : null)}
          isCode
          isRequired
          autoComplete="off"
        />
      )}
      <TextField label={term('word.name')} {...field('name')} autoComplete="off" />
    </Dialog>
  );
}
