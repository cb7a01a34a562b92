import { LogIn } from 'lucide-react';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useAct } from '../../api/use-act.ts';
import type { ConnectionRowFragment } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { DialogButton, RemoveButton, type Closable } from '../../shell/dialog-button.tsx';
import { RemoveCredential, SECRET } from '../connections/credentials-panel.tsx';
import { useText } from './messages.ts';
import { awaitsSignIn, SIGN_IN_CREDENTIAL, SignInBadge } from './sign-in-status.tsx';

const BeginSignIn = graphql(`
  mutation BeginSignIn($connectionId: ID!, $input: McpSignInInput) {
    beginMcpSignIn(connectionId: $connectionId, input: $input)
  }
`);

/** Leaves Handrail for the server's own sign-in page, which sends the browser back. */
function useConnect(connectionId: string) {
  const act = useAct(BeginSignIn, ({ beginMcpSignIn: address }) => location.assign(address));
  return {
    act,
    connect: (input = {}) => act.run({ connectionId, input: { ...input, origin: location.origin } }),
  };
}

function OptionsDialog({ connectionId, onClose }: Closable & { connectionId: string }) {
  const t = useText();
  const [values, field] = useFields({ clientId: '', clientSecret: '', scope: '' });
  const { act, connect } = useConnect(connectionId);
  return (
    <Dialog
      title={t('options')}
      onClose={onClose}
      submit={{ label: t('connect'), act, onSubmit: () => connect(values) }}
    >
      <p>
        {t('optionsDetail')} <Code text={`${location.origin}/api/mcp-sign-in/callback`} />
      </p>
      <TextField label={t('clientId')} {...field('clientId')} isCode autoComplete="off" />
      <TextField label={t('clientSecret')} {...field('clientSecret')} {...SECRET} />
      <TextField
        label={t('scope')}
        description={t('scopeHint')}
        {...field('scope')}
        isCode
        autoComplete="off"
      />
    </Dialog>
  );
}

export function SignInPanel({ connection }: { connection: ConnectionRowFragment }) {
  const t = useText();
  const missingRole = useMissingRole('OWNER');
  const { id, name, signIn } = connection;
  const { act, connect } = useConnect(id);
  if (!signIn) return null;
  const { state, issuer, problem } = signIn;
  const hasGrant = state === 'CONNECTED' || state === 'LAPSED';
  return (
    <Panel title={t('title')} description={t(`detail.${state}`)}>
      <p>
        <SignInBadge state={state} /> {issuer && <Code text={issuer} />}
      </p>
      <ErrorNotice error={act.error} />
      {problem && !act.error && (
        <Notice tone="warn">
          <Untrusted text={problem} />
        </Notice>
      )}
      <div className="flex flex-wrap gap-2">
        <Button
          size="small"
          icon={LogIn}
          variant={awaitsSignIn(connection) ? 'primary' : 'secondary'}
          disabledReason={missingRole}
          isPending={act.pending}
          onPress={() => connect()}
        >
          {t(hasGrant ? 'reconnect' : 'connect')}
        </Button>
        <DialogButton name="sign-in-options" label={t('options')}>
          {(onClose) => <OptionsDialog connectionId={id} onClose={onClose} />}
        </DialogButton>
        {hasGrant && (
          <RemoveButton
            name="disconnect"
            label={t('disconnect')}
            subject={name}
            consequence={t('disconnectDetail')}
            mutation={RemoveCredential}
            variables={{ connectionId: id, name: SIGN_IN_CREDENTIAL }}
          />
        )}
      </div>
    </Panel>
  );
}
