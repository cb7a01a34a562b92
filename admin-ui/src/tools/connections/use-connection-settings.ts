import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { StoredSettingsQuery } from '../../generated/graphql.ts';

const StoredSettings = graphql(`
  query StoredSettings($id: ID!) {
    settings: toolConnectionSettings(id: $id) {
      url
      server
      shared
      elicitation
      sampling
      host
      port
      security
      from
      username
      values {
        place
        name
        value
        masked
      }
    }
  }
`);

export type Settings = StoredSettingsQuery['settings'];

/** Only an owner may read them. */
export const useConnectionSettings = (id: string) => useLiveQuery(StoredSettings, { id }, ['SETTINGS']);
