import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { ConnectionRowFragment } from '../../generated/graphql.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useFields } from '../../kit/use-fields.ts';
import type { Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { SECRET } from './credentials-panel.tsx';
import { useText } from './messages.ts';
import { headersIn, StoredHeaders } from './stored-headers.tsx';
import { useConnectionSettings, type Settings } from './use-connection-settings.ts';
import { KINDS, useSaveConnection, type ConnectionForm } from './use-save-connection.ts';

const ConfiguredServers = graphql(`
  query ConfiguredServers {
    configuredMcpServers
  }
`);

interface Stored {
  connection?: ConnectionRowFragment;
  settings?: Settings;
}

const formOf = ({ connection, settings }: Stored): ConnectionForm => ({
  kind: KINDS.find((kind) => kind === connection?.kind) ?? 'MCP',
  name: connection?.name ?? '',
  url: settings?.url ?? '',
  server: settings?.server ?? undefined,
  secret: '',
  headers: {},
  shared: settings?.shared ?? false,
  elicitation: settings?.elicitation ?? false,
  sampling: settings?.sampling ?? false,
  idempotent: connection?.idempotent ?? false,
  host: settings?.host ?? '',
  port: String(settings?.port ?? 587),
  security: settings?.security ?? 'STARTTLS',
  from: settings?.from ?? '',
  username: settings?.username ?? '',
});

export function EditConnectionDialog(props: Closable & { connection: ConnectionRowFragment }) {
  const t = useText();
  const query = useConnectionSettings(props.connection.id);
  if (query.data) return <ConnectionDialog {...props} settings={query.data.settings} />;
  return (
    <Dialog title={t('edit')} onClose={props.onClose}>
      <Loaded query={query}>{() => null}</Loaded>
    </Dialog>
  );
}

export function ConnectionDialog({ connection, settings, onClose }: Closable & Stored) {
  const t = useText();
  const term = useTerms();
  const navigate = useNavigate();
  const configured = useLiveQuery(ConfiguredServers, {}, []).data?.configuredMcpServers ?? [];
  const [initial] = useState(() => formOf({ connection, settings }));
  const [version] = useState(connection?.version);
  const [form, field] = useFields(initial);
  const { kind } = form;
  const servers = [...new Set([...configured, ...(initial.server ? [initial.server] : [])])];
  const headers = headersIn(settings?.values);
  const { field: confirmation, ...save } = useSaveConnection(
    form,
    connection && { id: connection.id, version, form: initial, headers },
    (id) => void navigate({ to: '/tools', search: { connection: id }, replace: true }),
  );
  const hasSecret = Boolean(connection?.credentials.length);
  const hiddenHint = (text: string) => text.includes('…') && t('hiddenHint');
  const url = (
    <TextField
      label={t('url')}
      description={hiddenHint(initial.url)}
      {...field('url')}
      isCode
      isRequired
      autoComplete="off"
    />
  );
  function choosePort(port: string) {
    field('port').onChange(port);
    if (port.trim() === '465') field('security').onChange('TLS');
    else if (form.port.trim() === '465' && form.security === 'TLS') field('security').onChange('STARTTLS');
  }
  function chooseKind(chosen: ConnectionForm['kind']) {
    field('kind').onChange(chosen);
    field('secret').onChange('');
  }
  return (
    <Dialog
      title={t(connection ? 'edit' : 'add')}
      onClose={onClose}
      submit={{ label: term('word.save'), ...save }}
    >
      {!connection && (
        <Select
          label={t('kind')}
          options={KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
          value={kind}
          onChange={chooseKind}
        />
      )}
      <Notice>{t(`about.${kind}`)}</Notice>
      <TextField label={term('word.name')} {...field('name')} isRequired autoComplete="off" />
      {kind === 'MCP' && servers.length > 0 && (
        <Select
          label={t('server')}
          options={[
            { value: undefined, label: t('remote') },
            ...servers.map((value) => ({ value, label: value })),
          ]}
          {...field('server')}
        />
      )}
      {kind === 'MCP' && !form.server && (
        <>
          {url}
          <StoredHeaders stored={headers} {...field('headers')} />
          {headers.every(({ name, value }) => value !== null && name.toLowerCase() !== 'authorization') && (
            <TextField
              label={t('authorization')}
              description={t('authorizationHint')}
              {...field('secret')}
              {...SECRET}
            />
          )}
        </>
      )}
      {kind === 'MCP' &&
        (['shared', 'elicitation', 'sampling'] as const).map((option) => (
          <Checkbox key={option} isSelected={form[option]} onChange={field(option).onChange}>
            {t(option)}
          </Checkbox>
        ))}
      {kind === 'WEBHOOK' && (
        <>
          {url}
          <TextField
            label={t('signingSecret')}
            description={t(hasSecret ? 'keptHint' : 'signingSecretHint')}
            {...field('secret')}
            {...SECRET}
            isRequired={!connection}
          />
        </>
      )}
      {kind === 'SMTP' && (
        <div className="grid gap-3 sm:grid-cols-2">
          <TextField label={t('host')} {...field('host')} isCode isRequired />
          <NumberField label={t('port')} most={65_535} value={form.port} onChange={choosePort} />
          <Select
            label={t('security')}
            options={(['STARTTLS', 'TLS', 'NONE'] as const).map((value) => ({
              value,
              label: t(`security.${value}`),
            }))}
            {...field('security')}
          />
          <TextField label={t('from')} type="email" {...field('from')} isCode isRequired />
          <TextField
            label={t('username')}
            description={hiddenHint(initial.username)}
            {...field('username')}
            isCode
            autoComplete="off"
          />
          <TextField
            label={t('password')}
            description={hasSecret && t('keptHint')}
            {...field('secret')}
            {...SECRET}
          />
        </div>
      )}
      {kind !== 'MCP' && kind !== 'SMTP' && (
        <Checkbox isSelected={form.idempotent} onChange={field('idempotent').onChange}>
          {t('idempotent')}
        </Checkbox>
      )}
      {confirmation}
    </Dialog>
  );
}
