import type { NotificationSettingsQuery } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';

export const NotificationSettings = graphql(`
  query NotificationSettings {
    safetyNotificationSettings {
      emailAvailable
      emailProblem
      webhookFormat
      webhookSavedAt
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
      }
    }
    safetySharedChannel {
      format
      savedAt
      kinds
      includesHeadlines
      problem
    }
  }
`);

export type Settings = NotificationSettingsQuery['safetyNotificationSettings'];
export type SharedChannel = NonNullable<NotificationSettingsQuery['safetySharedChannel']>;
