import { Link } from '@tanstack/react-router';
import { useLiveQuery, usePolling } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { buttonLook } from '../../kit/button.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { useText } from './messages.ts';

const KeyUse = graphql(`
  query KeyUse {
    gateKeys {
      id
      agentId
      lastUsedAt
    }
  }
`);

/** Says that the command has its key only once the key has been used. */
export function Confirmed({ keyId }: { keyId: string }) {
  const t = useText();
  const query = useLiveQuery(KeyUse, {}, ['ACCESS']);
  const key = query.data?.gateKeys.find(({ id }) => id === keyId);
  usePolling(query, key?.lastUsedAt === null);
  const state = !key ? 'gone' : key.lastUsedAt ? 'claimed' : 'waiting';
  return (
    <Loaded query={query}>
      {() => (
        <Notice
          role="status"
          tone={({ gone: 'warn', claimed: 'good', waiting: 'info' } as const)[state]}
          title={t(state)}
          action={
            key?.agentId && (
              <Link to="/agents" search={{ agent: key.agentId }} className={buttonLook()}>
                {t('openAgent')}
              </Link>
            )
          }
        >
          {t(`${state}Detail`)}
        </Notice>
      )}
    </Loaded>
  );
}
