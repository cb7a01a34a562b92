import { graphql } from '../../generated/index.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { DialogButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { SECRET } from './credentials-panel.tsx';
import { useText } from './messages.ts';
import { useConnectionSettings, type Settings } from './use-connection-settings.ts';

const MarkValue = graphql(`
  mutation MarkValue(
    $connectionId: ID!
    $place: ConnectionValuePlace!
    $name: String!
    $secret: Boolean!
    $value: String
  ) {
    markConnectionValue(
      connectionId: $connectionId
      place: $place
      name: $name
      secret: $secret
      value: $value
    ) {
      id
    }
  }
`);

interface MarkProps {
  connectionId: string;
  stored: Settings['values'][number];
  secret: boolean;
}

function MarkDialog({ connectionId, stored, secret, onClose }: MarkProps & Closable) {
  const t = useText();
  const term = useTerms();
  const { place, name } = stored;
  const [{ value }, field] = useFields({ value: '' });
  const act = useSave(MarkValue, onClose);
  const onSubmit = () => act.run({ connectionId, place, name, secret, value });
  return (
    <Dialog
      title={t(secret ? 'markSecret' : 'markPlain')}
      onClose={onClose}
      submit={{ label: term('word.save'), act, onSubmit }}
    >
      <Code text={name} />
      <p>{t(secret ? 'markSecretDetail' : 'markPlainDetail')}</p>
      {!secret && stored.value === null && (
        <TextField
          label={t('value')}
          description={t('retypeHint')}
          {...field('value')}
          {...SECRET}
          isRequired
        />
      )}
    </Dialog>
  );
}

function MarkButton(props: MarkProps) {
  const t = useText();
  const { stored, secret } = props;
  const isSoAlready = secret
    ? stored.masked && stored.value === null
    : !stored.masked && stored.value !== null;
  return (
    !isSoAlready && (
      <DialogButton
        name={`${secret ? 'secret' : 'plain'}-${stored.place}-${stored.name}`}
        label={t(secret ? 'markSecret' : 'markPlain')}
        subject={stored.name}
      >
        {(onClose) => <MarkDialog {...props} onClose={onClose} />}
      </DialogButton>
    )
  );
}

/** For owners: which of a connection's values are secrets, and a way to say otherwise. */
export function ValuesPanel({ connectionId }: { connectionId: string }) {
  const t = useText();
  const term = useTerms();
  return (
    <Panel title={t('values')} description={t('valuesDetail')}>
      <Loaded query={useConnectionSettings(connectionId)}>
        {({ settings: { values } }) =>
          values.length === 0 ? (
            <None>{t('noValues')}</None>
          ) : (
            <Table
              label={t('values')}
              rows={values}
              rowKey={(row) => String(values.indexOf(row))}
              columns={[
                { header: term('word.name'), cell: ({ name }) => <Code text={name} /> },
                { header: t('place'), cell: ({ place }) => t(`place.${place}`) },
                { header: t('value'), cell: ({ value }) => <Code text={value ?? '••••••••'} /> },
                { header: t('inResults'), cell: ({ masked }) => t(masked ? 'masked' : 'notMasked') },
              ]}
              actions={(stored) => (
                <>
                  <MarkButton connectionId={connectionId} stored={stored} secret />
                  <MarkButton connectionId={connectionId} stored={stored} secret={false} />
                </>
              )}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
