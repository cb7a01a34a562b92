import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import { Form } from 'react-aria-components';
import { useAct } from '../../api/use-act.ts';
import {
  headersIn,
  headersToSave,
  StoredHeaders,
  type TypedHeaders,
} from '../connections/stored-headers.tsx';
import { useConfirmedLoss } from '../connections/use-confirmed-loss.tsx';
import { graphql } from '../../generated/index.ts';
import type { StoredOpenApiQuery } from '../../generated/graphql.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { CodeBlock } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { useTerms } from '../../terms/messages.ts';
import { useConfirmed } from '../classification/use-confirmed.tsx';
import {
  choicesOf,
  entriesOf,
  nameChecker,
  whitelistOf,
  type Entry,
  type Faults,
  type Review,
} from './choices.ts';
import { ClientFields, clientFormOf } from './client-fields.tsx';
import { useText } from './messages.ts';

const ExposeRoutes = graphql(`
  mutation ExposeRoutes($input: OpenApiConnectionInput!) {
    saved: createOpenApiConnection(input: $input) {
      id
    }
  }
`);

const ChangeRoutes = graphql(`
  mutation ChangeRoutes(
    $id: ID!
    $input: OpenApiConnectionInput!
    $confirmName: String
    $confirmLoss: ConnectionLossInput
    $version: String
  ) {
    saved: updateOpenApiConnection(
      id: $id
      input: $input
      confirmName: $confirmName
      confirmLoss: $confirmLoss
      expectedVersion: $version
    ) {
      id
    }
  }
`);

export type Existing = StoredOpenApiQuery['toolConnections'][number] & StoredOpenApiQuery['settings'];

interface ServicePanelProps {
  existing: Existing | undefined;
  review: Review;
  document: string | null;
  entries: Entry[];
  /** The pasted text has changed since the routes were read. */
  isUnread: boolean;
  /** Hears the connection's name, by which classifications find its tools. */
  onName: (name: string) => void;
  /** Hears why the server rejected some routes. */
  onFaults: (faults: Faults) => void;
}

export function ServicePanel({
  existing,
  review,
  document,
  entries,
  isUnread,
  onName,
  onFaults,
}: ServicePanelProps) {
  const t = useText();
  const term = useTerms();
  const navigate = useNavigate();
  const [form, field] = useFields({
    name: existing?.name ?? review.title.slice(0, 60),
    baseUrl: existing?.destination ?? review.serverUrl ?? '',
    header: 'Authorization',
    headers: {} as TypedHeaders,
    secret: '',
    usesOAuth: Boolean(existing?.clientCredentials),
    client: clientFormOf(existing?.clientCredentials, review.tokenUrl),
    idempotent: existing?.idempotent ?? false,
    version: existing?.version,
  });
  useEffect(() => onName(form.name), [form.name, onName]);
  const open = ({ saved }: { saved: { id: string } }) =>
    void navigate({ to: '/tools', search: { connection: saved.id } });
  const [create, update] = [useAct(ExposeRoutes, open), useAct(ChangeRoutes, open)];
  const loss = useConfirmedLoss(existing ? update : create, form);
  const { act, confirmName, field: confirmation } = useConfirmed(loss.act);
  const rejected = act.error?.graphQLErrors[0]?.extensions.violationsByRoute as Faults | undefined;
  useEffect(() => {
    if (rejected) onFaults(rejected);
  }, [rejected, onFaults]);
  // The token takes the place of that header.
  const storedHeaders = headersIn(existing?.values).filter(
    ({ name }) => !form.usesOAuth || name.toLowerCase() !== 'authorization',
  );
  const asksForKey = !form.usesOAuth && !storedHeaders.some(({ value }) => value === null);
  const misnamed = entries.filter(nameChecker(entries)).length;
  const unclassified = entries.filter(({ category }) => !category).length;
  const obstacle = [
    isUnread && t('readFirst'),
    entries.length === 0 && t('tickFirst'),
    unclassified > 0 && t('chooseFirst', { count: unclassified }),
    misnamed > 0 && t('renameFirst', { count: misnamed }),
  ].find((text) => text !== false);

  function save() {
    const { name, baseUrl, header, secret, idempotent, version, usesOAuth, client } = form;
    const isMoving = baseUrl !== existing?.destination;
    const whitelist = whitelistOf(entries);
    const keepsRoutes = document === null && whitelist === whitelistOf(entriesOf(choicesOf(review)));
    const input = {
      name,
      baseUrl: isMoving ? baseUrl : null,
      document,
      // Written out again, the stored whitelist would lose its comments and its order.
      whitelist: keepsRoutes ? null : whitelist,
      headers: [
        ...headersToSave(storedHeaders, form.headers, isMoving),
        ...(secret && asksForKey ? [{ name: header, value: secret }] : []),
      ],
      idempotent,
      clientCredentials: usesOAuth ? client : null,
      removeClientCredentials: !usesOAuth && Boolean(existing?.clientCredentials),
    };
    if (existing) update.run({ id: existing.id, version, input, confirmName, confirmLoss: loss.confirmLoss });
    else create.run({ input });
  }

  return (
    <Panel title={t('service')} description={t(existing ? 'serviceEdit' : 'serviceAdd')}>
      <Form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          if (!obstacle && !loss.isDisabled && !act.pending) save();
        }}
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            label={term('word.name')}
            description={t('nameHint')}
            {...field('name')}
            isRequired
            autoComplete="off"
          />
          <TextField
            label={t('baseUrl')}
            description={t(existing ? 'baseUrlEdit' : 'baseUrlHint')}
            {...field('baseUrl')}
            isCode
            isRequired
            autoComplete="off"
          />
          <StoredHeaders stored={storedHeaders} {...field('headers')} />
          {asksForKey && (
            <>
              <TextField label={t('header')} {...field('header')} isCode autoComplete="off" />
              <TextField
                label={t('secret')}
                description={t('secretHint')}
                {...field('secret')}
                type="password"
                autoComplete="new-password"
                isCode
              />
            </>
          )}
        </div>
        <Checkbox isSelected={form.usesOAuth} onChange={field('usesOAuth').onChange}>
          {t('usesOAuth')}
        </Checkbox>
        {form.usesOAuth && (
          <ClientFields hasSecret={Boolean(existing?.clientCredentials)} {...field('client')} />
        )}
        <Checkbox isSelected={form.idempotent} onChange={field('idempotent').onChange}>
          {t('idempotent')}
        </Checkbox>
        {obstacle ? (
          <Notice>{obstacle}</Notice>
        ) : (
          <details>
            <summary className="link w-fit cursor-pointer py-1">{t('showWhitelist')}</summary>
            <CodeBlock text={whitelistOf(entries)} />
          </details>
        )}
        {loss.field}
        {confirmation}
        <ErrorNotice error={act.error} />
        <Button
          type="submit"
          variant="primary"
          className="self-start"
          isPending={act.pending}
          isDisabled={Boolean(obstacle) || loss.isDisabled}
        >
          {t('expose', { count: entries.length })}
        </Button>
      </Form>
    </Panel>
  );
}
