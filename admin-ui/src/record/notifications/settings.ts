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
      preferences {
        kind
        channels
      }
    }
  }
`);

export type Settings = NotificationSettingsQuery['safetyNotificationSettings'];
