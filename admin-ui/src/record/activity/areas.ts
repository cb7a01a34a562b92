import type { SafetyActivityKind } from '../../generated/graphql.ts';
import type { AREAS } from './route.ts';

export const KINDS: Record<(typeof AREAS)[number], SafetyActivityKind[]> = {
  decisions: [
    'ACTION_APPROVED',
    'ACTION_REJECTED',
    'ACTION_WITHDRAWN',
    'ACTION_SETTLED',
    'ESCALATION_RESOLVED',
  ],
  executions: ['ACTION_EXECUTED', 'ACTION_FAILED', 'ACTION_UNKNOWN', 'ACTION_DISCARDED'],
  pauses: ['PAUSED', 'RESUMED', 'RUNS_CANCELLED'],
  rails: [
    'RUNG_SET',
    'GUARDRAILS_SET',
    'GRANTS_SET',
    'RULE_SET',
    'RULE_REMOVED',
    'PERMISSION_GRANTED',
    'PERMISSION_REVOKED',
    'CAP_SET',
    'CAP_REMOVED',
    'REFUSALS_COLLAPSED',
  ],
  tools: [
    'TOOL_CLASSIFIED',
    'TOOL_UNCLASSIFIED',
    'TOOLS_ACCEPTED',
    'MANIFEST_ACCEPTED',
    'MANIFEST_REMOVED',
    'CONNECTION_CREATED',
    'CONNECTION_CHANGED',
    'CONNECTION_REMOVED',
  ],
  access: [
    'KEY_ISSUED',
    'KEY_REVOKED',
    'MEMBER_INVITED',
    'MEMBER_JOINED',
    'MEMBER_REMOVED',
    'MEMBER_ROLE_SET',
    'INVITATION_REVOKED',
    'ACCOUNT_CONFIRMED',
    'ACCOUNT_RECOVERED',
    'RECOVERY_LINK_ISSUED',
  ],
  workspace: [
    'WORKSPACE_CREATED',
    'SETTINGS_CHANGED',
    'REENCRYPTION_REQUESTED',
    'NOTIFICATION_WEBHOOK_CHANGED',
  ],
};
