import { useEffect, useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { Doorway } from '../session/doorway.tsx';
import { post, type RequestError } from '../session/requests.ts';
import { SignedIn } from '../session/signed-in.tsx';
import { ConsentForm, type AskingClient } from './consent-form.tsx';
import { useText } from './messages.ts';
import { consentRoute } from './route.ts';

function DeadEnd({ why }: { why: string }) {
  const t = useText();
  return (
    <Doorway title={t('cannot')}>
      <p className="text-muted">{why}</p>
    </Doorway>
  );
}

function Consent({ request }: { request: string }) {
  const t = useText();
  const [client, setClient] = useState<AskingClient>();
  const [error, setError] = useState<RequestError>();
  useEffect(() => {
    post<AskingClient>('/api/consent', { request }).then(setClient, setError);
  }, [request]);
  if (error?.status === 404) return <DeadEnd why={t('expired')} />;
  if (error)
    return (
      <Doorway title={t('cannot')}>
        <ErrorNotice error={error} />
        <Button onPress={() => location.reload()}>{t('retry')}</Button>
      </Doorway>
    );
  return client && <ConsentForm request={request} client={client} />;
}

/** Where an MCP client sends an owner, to be let in as one of the workspace's agents. */
export function ConsentScreen() {
  const t = useText();
  const { request, error = 'invalid_request' } = consentRoute.useSearch();
  if (!request) return <DeadEnd why={t(`error.${error}`)} />;
  return (
    <SignedIn>
      <Consent request={request} />
    </SignedIn>
  );
}
