import type { TypedDocumentNode } from 'urql';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import type { ConnectionLossInput, SmtpSecurity } from '../../generated/graphql.ts';
import { headersToSave, type StoredValue, type TypedHeaders } from './stored-headers.tsx';
import { useConfirmedLoss } from './use-confirmed-loss.tsx';

const CreateMcp = graphql(`
  mutation CreateMcp($input: McpConnectionInput!) {
    saved: createMcpConnection(input: $input) {
      id
    }
  }
`);
const UpdateMcp = graphql(`
  mutation UpdateMcp(
    $id: ID!
    $input: McpConnectionInput!
    $confirmLoss: ConnectionLossInput
    $version: String
  ) {
    saved: updateMcpConnection(id: $id, input: $input, confirmLoss: $confirmLoss, expectedVersion: $version) {
      id
    }
  }
`);
const CreateWebhook = graphql(`
  mutation CreateWebhook($input: WebhookConnectionInput!) {
    saved: createWebhookConnection(input: $input) {
      id
    }
  }
`);
const UpdateWebhook = graphql(`
  mutation UpdateWebhook(
    $id: ID!
    $input: WebhookConnectionInput!
    $confirmLoss: ConnectionLossInput
    $version: String
  ) {
    saved: updateWebhookConnection(
      id: $id
      input: $input
      confirmLoss: $confirmLoss
      expectedVersion: $version
    ) {
      id
    }
  }
`);
const CreateSmtp = graphql(`
  mutation CreateSmtp($input: SmtpConnectionInput!) {
    saved: createSmtpConnection(input: $input) {
      id
    }
  }
`);
const UpdateSmtp = graphql(`
  mutation UpdateSmtp(
    $id: ID!
    $input: SmtpConnectionInput!
    $confirmLoss: ConnectionLossInput
    $version: String
  ) {
    saved: updateSmtpConnection(
      id: $id
      input: $input
      confirmLoss: $confirmLoss
      expectedVersion: $version
    ) {
      id
    }
  }
`);
const CreateQueue = graphql(`
  mutation CreateQueue($input: QueueConnectionInput!) {
    saved: createQueueConnection(input: $input) {
      id
    }
  }
`);
const UpdateQueue = graphql(`
  mutation UpdateQueue($id: ID!, $input: QueueConnectionInput!, $version: String) {
    saved: updateQueueConnection(id: $id, input: $input, expectedVersion: $version) {
      id
    }
  }
`);

export const KINDS = ['MCP', 'WEBHOOK', 'SMTP', 'QUEUE'] as const;

export interface ConnectionForm {
  kind: (typeof KINDS)[number];
  name: string;
  url: string;
  /** A command in the operator's file, instead of a url. */
  server: string | undefined;
  secret: string;
  headers: TypedHeaders;
  shared: boolean;
  elicitation: boolean;
  sampling: boolean;
  idempotent: boolean;
  host: string;
  port: string;
  security: SmtpSecurity;
  from: string;
  username: string;
}

type Saved = { saved: { id: string } };

/** The connection that is being edited, as it was when the dialog opened. */
export interface Edited {
  id: string;
  version: string | undefined;
  form: ConnectionForm;
  headers: StoredValue[];
}

/** Creates a connection of the form's kind, or sends the fields of an edited one that have changed. */
export function useSaveConnection(
  form: ConnectionForm,
  edited: Edited | undefined,
  onSaved: (id: string) => void,
) {
  const done = ({ saved }: Saved) => onSaved(saved.id);
  function useKind<Input>(
    create: TypedDocumentNode<Saved, { input: Input }>,
    update: TypedDocumentNode<
      Saved,
      { id: string; input: Input; confirmLoss?: ConnectionLossInput | null; version?: string | null }
    >,
    input: NoInfer<Input>,
  ) {
    const [creating, updating] = [useAct(create, done), useAct(update, done)];
    const { confirmLoss, ...question } = useConfirmedLoss(edited ? updating : creating, form);
    const onSubmit = () =>
      edited
        ? updating.run({ id: edited.id, version: edited.version, input, confirmLoss })
        : creating.run({ input });
    return { ...question, onSubmit };
  }
  const changed = <Name extends keyof ConnectionForm>(field: Name) =>
    form[field] === edited?.form[field] ? undefined : form[field];
  const [name, url, idempotent, port] = [
    changed('name'),
    changed('url'),
    changed('idempotent'),
    changed('port'),
  ];
  const secret = form.secret || undefined;
  const headers = [
    ...headersToSave(edited?.headers ?? [], form.headers, url !== undefined),
    ...(secret ? [{ name: 'Authorization', value: secret }] : []),
  ];
  return {
    MCP: useKind(CreateMcp, UpdateMcp, {
      name,
      shared: changed('shared'),
      elicitation: changed('elicitation'),
      sampling: changed('sampling'),
      ...(form.server ? { server: changed('server') } : { url, headers }),
    }),
    WEBHOOK: useKind(CreateWebhook, UpdateWebhook, { name, url, signingSecret: secret, idempotent }),
    SMTP: useKind(CreateSmtp, UpdateSmtp, {
      name,
      host: changed('host'),
      port: port === undefined ? undefined : Number(port),
      // With a new port and no word on encryption, the server would choose one itself.
      security: port === undefined ? changed('security') : form.security,
      from: changed('from'),
      username: changed('username'),
      password: secret,
    }),
    QUEUE: useKind(CreateQueue, UpdateQueue, { name, idempotent }),
  }[form.kind];
}
