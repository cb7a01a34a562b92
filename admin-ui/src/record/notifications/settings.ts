import type { NotificationSettingsQuery } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';

export const NotificationSettings = graphql(`
  query NotificationSettings {
    safetyNotificationSettings {
      emailAvailable
      emailProblem
      webhookFormat
      webhookSavedAt
      webhookVersion
      webhookProblem
      pushKey
      pushProblem
      pushDevices {
        id
        name
        addedAt
      }
      preferences {
        kind
        channels
        version
      }
    }
    safetySharedChannel {
      format
      savedAt
      kinds
      includesHeadlines
      problem
      version
    }
  }
`);

export type Settings = NotificationSettingsQuery['safetyNotificationSettings'];
export type SharedChannel = NonNullable<NotificationSettingsQuery['safetySharedChannel']>;
