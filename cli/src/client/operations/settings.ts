import { graphql } from '../../generated/gql.ts';

export const SETTINGS_FILE = graphql(`
  query CliSettingsFile {
    settingsFile
  }
`);

graphql(`
  fragment CliSettingsChange on SettingsChange {
    section
    name
    kind
    effect
    removed
    added
  }
`);

export const SETTINGS_DIFF = graphql(`
  query CliSettingsDiff($file: String!) {
    settingsFileDiff(file: $file) {
      obstacle
      changes {
        ...CliSettingsChange
      }
    }
  }
`);

export const PROPOSE_SETTINGS = graphql(`
  mutation CliProposeSettings($file: String!) {
    proposeSettingsFile(file: $file) {
      id
      digest
      reviewUrl
      changes {
        ...CliSettingsChange
      }
    }
  }
`);
