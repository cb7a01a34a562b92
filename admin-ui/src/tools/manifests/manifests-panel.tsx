import { Plus } from 'lucide-react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { RemoveCategories } from '../classification/remove-categories.tsx';
import { ManifestDialog, ManifestEntries } from './manifest-dialog.tsx';
import { useText } from './messages.ts';

const Manifests = graphql(`
  query Manifests {
    toolManifests {
      id
      name
      connectionId
      acceptedAt
      acceptedBy {
        name
      }
      entries {
        ...ManifestEntry
      }
    }
    shippedToolManifests {
      name
      description
      needsConnection
      entries {
        ...ManifestEntry
      }
    }
  }
`);

const RemoveManifest = graphql(`
  mutation RemoveManifest($id: ID!, $confirmName: String!) {
    removeToolManifest(id: $id, confirmName: $confirmName)
  }
`);

/** One connection's manifest or, with none named, those for tools that agents perform themselves. */
export function ManifestsPanel({ connectionId, suggested }: { connectionId?: string; suggested?: string }) {
  const t = useText();
  const term = useTerms();
  const query = useLiveQuery(Manifests, {}, ['SETTINGS']);
  const rows = query.data?.toolManifests.filter((row) => row.connectionId === (connectionId ?? null)) ?? [];
  const choices = query.data?.shippedToolManifests.filter(
    ({ needsConnection }) => needsConnection === Boolean(connectionId),
  );
  const nothing = suggested ? (
    <Notice tone="info">{t('suggested', { name: suggested })}</Notice>
  ) : (
    <None>{t('none')}</None>
  );
  return (
    <Panel
      title={t('title')}
      description={t('detail')}
      actions={
        choices && (
          <DialogButton
            name="manifest"
            icon={Plus}
            label={t('add')}
            variant={suggested && rows.length === 0 ? 'primary' : undefined}
          >
            {(onClose) => (
              <ManifestDialog
                choices={choices}
                connectionId={connectionId}
                suggested={suggested}
                onClose={onClose}
              />
            )}
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {() =>
          rows.length === 0 ? (
            nothing
          ) : (
            <Table
              label={t('title')}
              rows={rows}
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
                  header: t('tools'),
                  cell: ({ entries }) => (
                    <details className="max-w-lg">
                      <summary className="cursor-pointer rounded-sm">
                        {t('entries', { count: entries.length })}
                      </summary>
                      <ManifestEntries entries={entries} />
                    </details>
                  ),
                },
                {
                  header: t('accepted'),
                  cell: ({ acceptedBy, acceptedAt }) => (
                    <>
                      <Untrusted text={acceptedBy.name} /> · <RelativeTime value={acceptedAt} />
                    </>
                  ),
                },
              ]}
              actions={({ id, name }) => (
                <RemoveCategories
                  id={id}
                  subject={name}
                  consequence={t('removeDetail')}
                  mutation={RemoveManifest}
                />
              )}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
