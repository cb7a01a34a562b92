import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Page } from '../../kit/page.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import {
  carriedOver,
  choicesOf,
  entriesOf,
  faultsOf,
  leftBehind,
  type Choices,
  type Faults,
  type Review,
} from './choices.ts';
import { DocumentPanel } from './document-panel.tsx';
import { LostRoutes } from './lost-routes.tsx';
import { useText } from './messages.ts';
import { openApiRoute } from './route.ts';
import { RoutesPanel } from './routes-panel.tsx';
import { ServicePanel, type Existing } from './service-panel.tsx';

const StoredOpenApi = graphql(`
  query StoredOpenApi($id: ID!) {
    toolConnections {
      id
      name
      destination
      idempotent
      version
    }
    settings: toolConnectionSettings(id: $id) {
      clientCredentials {
        tokenUrl
        clientId
        scope
        audience
      }
      values {
        place
        name
        value
      }
    }
    openApiReview(connectionId: $id) {
      ...OpenApiDecisions
    }
  }
`);

function Editor({ existing, stored }: { existing?: Existing; stored?: Review }) {
  // `document` is the text that the routes came from, or null for the stored one.
  const [read, setRead] = useState(stored && { review: stored, document: null as string | null });
  // A lost tick comes back if a later reading has its route again.
  const [{ choices, lost }, setTicks] = useState<Record<'choices' | 'lost', Choices>>({
    choices: stored ? choicesOf(stored) : {},
    lost: {},
  });
  const [faults, setFaults] = useState<Faults>(stored ? faultsOf(stored) : {});
  const [isUnread, setUnread] = useState(false);
  const [name, setName] = useState(existing?.name ?? '');
  const entries = entriesOf(choices);
  return (
    <>
      <DocumentPanel
        connectionId={existing?.id}
        entries={entries}
        onEdit={() => setUnread(true)}
        onRead={(review, document, keepsTicks) => {
          setRead({ review, document });
          setTicks((now) => {
            const all = { ...now.choices, ...now.lost };
            return keepsTicks
              ? { choices: carriedOver(all, review), lost: leftBehind(all, review) }
              : { choices: choicesOf(review), lost: {} };
          });
          setFaults(faultsOf(review));
          setUnread(false);
        }}
      />
      {read && (
        <>
          <LostRoutes lost={lost} />
          <RoutesPanel
            connectionName={name}
            review={read.review}
            choices={choices}
            faults={faults}
            onChange={(route, changed) => {
              setTicks({ choices: { ...choices, [route]: changed }, lost });
              setFaults({ ...faults, [route]: [] });
            }}
          />
          <ServicePanel
            {...read}
            existing={existing}
            entries={entries}
            isUnread={isUnread}
            onName={setName}
            onFaults={setFaults}
          />
        </>
      )}
    </>
  );
}

function StoredEditor({ id }: { id: string }) {
  const t = useText();
  return (
    <Loaded query={useLiveQuery(StoredOpenApi, { id }, [])}>
      {({ toolConnections, settings, openApiReview }) => {
        const existing = toolConnections.find((connection) => connection.id === id);
        return existing ? (
          <Editor existing={{ ...existing, ...settings }} stored={openApiReview} />
        ) : (
          <Empty icon={SearchX} title={t('notFound')} />
        );
      }}
    </Loaded>
  );
}

export function OpenApiScreen() {
  const t = useText();
  const { connection } = openApiRoute.useSearch();
  const missingRole = useMissingRole('OWNER');
  const editor = connection ? <StoredEditor key={connection} id={connection} /> : <Editor />;
  return (
    <Page
      title={t(connection ? 'editTitle' : 'addTitle')}
      description={t('intro')}
      back={
        <Link to="/tools" search={{ connection }} className="link">
          {t(connection ? 'backToConnection' : 'back')}
        </Link>
      }
    >
      {missingRole ? <Notice>{missingRole}</Notice> : editor}
    </Page>
  );
}
