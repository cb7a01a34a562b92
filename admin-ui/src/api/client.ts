import { Client, fetchExchange, mapExchange, type CombinedError } from 'urql';
import { announceChange } from './changes.ts';
import { workspaceHeader } from './workspace.ts';

export const errorCode = (error: CombinedError | undefined): unknown =>
  error?.graphQLErrors[0]?.extensions.code;

// No cache and no retries: a screen shows only what the server last said, and a mutation is sent once.
export const client = new Client({
  url: '/graphql',
  preferGetMethod: false,
  requestPolicy: 'network-only',
  fetchOptions: () => ({ headers: workspaceHeader() }),
  exchanges: [
    mapExchange({
      onResult: (result) => {
        // A refused mutation counts too: it often means that the page was behind, or that the session is over.
        if (result.operation.kind === 'mutation') announceChange();
        // A field that could not be read comes back as null, which a screen would take for "there is none".
        return result.error ? { ...result, data: undefined } : result;
      },
    }),
    fetchExchange,
  ],
});
