import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { openWorkspace } from '../../api/workspace.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { TextField } from '../../kit/text-field.tsx';
import type { Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

const CreateWorkspace = graphql(`
  mutation CreateWorkspace($name: String!) {
    createSafetyWorkspace(name: $name) {
      id
    }
  }
`);

export function WorkspaceDialog({ onClose }: Closable) {
  const t = useText();
  const term = useTerms();
  const [name, setName] = useState('');
  const act = useAct(CreateWorkspace, ({ createSafetyWorkspace }) => openWorkspace(createSafetyWorkspace.id));
  return (
    <Dialog
      title={t('newWorkspace')}
      onClose={onClose}
      submit={{ label: t('newWorkspace'), act, onSubmit: () => act.run({ name }) }}
    >
      <TextField label={term('word.name')} value={name} onChange={setName} isRequired />
    </Dialog>
  );
}

/** For an operator who is in no workspace, and so cannot reach Settings. */
export function FirstWorkspaceButton() {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Plus} onPress={() => setOpen(true)}>
        {t('newWorkspace')}
      </Button>
      {isOpen && <WorkspaceDialog onClose={() => setOpen(false)} />}
    </>
  );
}
