import { graphql } from '../../generated/index.ts';
import type { ConnectionContextFragment } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Panel } from '../../kit/panel.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { DialogButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

graphql(`
  fragment ConnectionContext on ToolConnection {
    id
    context {
      projectDir
      cwd
      home
    }
  }
`);

const SetContext = graphql(`
  mutation SetConnectionContext($id: ID!, $context: GateContextInput) {
    setToolConnectionContext(id: $id, context: $context) {
      id
    }
  }
`);

const FOLDERS = ['projectDir', 'cwd', 'home'] as const;

function ContextDialog({ connection, onClose }: Closable & { connection: ConnectionContextFragment }) {
  const t = useText();
  const term = useTerms();
  const [context, field] = useFields({
    projectDir: connection.context?.projectDir ?? '',
    cwd: connection.context?.cwd ?? '',
    home: connection.context?.home ?? '',
  });
  const act = useSave(SetContext, onClose);
  return (
    <Dialog
      title={t('context')}
      onClose={onClose}
      submit={{ label: term('word.save'), act, onSubmit: () => act.run({ id: connection.id, context }) }}
    >
      <p className="text-muted">{t('contextHint', { example: <Code text="/srv/shop" /> })}</p>
      {FOLDERS.map((folder) => (
        <TextField key={folder} label={t(`context.${folder}`)} {...field(folder)} isCode autoComplete="off" />
      ))}
    </Dialog>
  );
}

/** The folders by which the paths in a connection's calls are placed. */
export function ContextPanel({ connection }: { connection: ConnectionContextFragment }) {
  const t = useText();
  const { context } = connection;
  return (
    <Panel
      title={t('context')}
      description={t('contextDetail')}
      actions={
        <DialogButton name="context" label={t('setContext')}>
          {(onClose) => <ContextDialog connection={connection} onClose={onClose} />}
        </DialogButton>
      }
    >
      {context && (
        <Facts
          facts={FOLDERS.map((folder) => [
            t(`context.${folder}`),
            context[folder] && <Code text={context[folder]} />,
          ])}
        />
      )}
    </Panel>
  );
}
