import { EscalationPayloadResolver } from '../actions/holds/escalation-payload.resolver.ts';
import { RefusalHoldResolver } from '../actions/holds/refusal-hold.resolver.ts';
import { ViewerStopResolver } from '../runs/pause/viewer-stop.resolver.ts';
import { IdentityResolver } from '../access/identity.resolver.ts';
import { KeysResolver } from '../access/keys/keys.resolver.ts';
import { MembersResolver } from '../access/people/members.resolver.ts';
import { ProofResolver } from '../record/chain/proof.resolver.ts';
import { ActivityResolver } from '../record/activity/activity.resolver.ts';
import { AgentsResolver } from '../controls/agents/agents.resolver.ts';
import { CodingAgentsResolver } from '../controls/coding-agents/coding-agents.resolver.ts';
import { HostAgentResolver } from '../controls/agents/host-agent.resolver.ts';
import { AssistantResolver } from '../surfaces/assistant/assistant.resolver.ts';
import { CapsResolver } from '../actions/caps/caps.resolver.ts';
import { McpSignInResolver } from '../tools/kinds/mcp/oauth/sign-in.resolver.ts';
import { ItemsResolver } from '../tools/items/items.resolver.ts';
import { DefinitionsResolver, PinnedToolResolver } from '../tools/definitions/definitions.resolver.ts';
import { ConnectionSettingsResolver } from '../tools/connections/connection-settings.resolver.ts';
import { ConnectionsResolver } from '../tools/connections/connections.resolver.ts';
import { EncryptionResolver } from '../maintenance/key-rotation/encryption.resolver.ts';
import { EscalationsResolver } from '../record/escalations/escalations.resolver.ts';
import { ExplainResolver } from '../controls/explain/explain.resolver.ts';
import { AskListResolver } from '../actions/gate/ask-list.resolver.ts';
import { GateResolver } from '../actions/gate/gate.resolver.ts';
import { BatchDecisionsResolver } from '../actions/holds/batch-decisions.resolver.ts';
import { ClaimsResolver } from '../actions/holds/claims.resolver.ts';
import { DecisionsResolver } from '../actions/holds/decisions.resolver.ts';
import { HeldActionsResolver } from '../actions/holds/held-actions.resolver.ts';
import { KnownToolsResolver } from '../controls/known-tools/known-tools.resolver.ts';
import { LadderResolver } from '../controls/ladder/ladder.resolver.ts';
import { TrackRecordResolver } from '../reports/track-record.resolver.ts';
import { NotificationsResolver } from '../record/notifications/notifications.resolver.ts';
import { SharedChannelResolver } from '../record/notifications/shared-channel/shared-channel.resolver.ts';
import { ManifestsResolver } from '../tools/manifests/manifests.resolver.ts';
import { DeliveryStatusResolver } from '../reports/delivery-status.resolver.ts';
import { OverviewResolver } from '../reports/overview.resolver.ts';
import { MissionsResolver } from '../runs/pause/missions.resolver.ts';
import { PauseResolver } from '../runs/pause/pause.resolver.ts';
import { ReceiptsResolver } from '../reports/receipts.resolver.ts';
import { ReceiptHeadlineResolver } from '../record/receipts/receipt-headline.resolver.ts';
import { HistoryResolver } from '../record/history/history.resolver.ts';
import { RecordSettingsResolver } from '../controls/record/record-settings.resolver.ts';
import { RefusalsResolver } from '../record/refusals/refusals.resolver.ts';
import { PermissionAdviceResolver } from '../controls/permissions/advice.resolver.ts';
import {
  FindingPermissionResolver,
  PermissionsResolver,
} from '../controls/permissions/permissions.resolver.ts';
import { ApprovalsResolver } from '../actions/holds/approvals/approvals.resolver.ts';
import { SettingsFileResolver } from '../controls/settings-file/settings-file.resolver.ts';
import { ApprovalPoliciesResolver } from '../controls/approvals/approval-policies.resolver.ts';
import { RulesResolver } from '../controls/rules/rules.resolver.ts';
import { RunsResolver } from '../runs/runs.resolver.ts';
import { GrantsResolver, SettingsResolver } from '../controls/workspace/settings.resolver.ts';
import { CommandsResolver } from '../surfaces/commands.resolver.ts';
import { ClassificationResolver } from '../tools/classification/classification.resolver.ts';
import { KindsResolver } from '../tools/kinds/kinds.resolver.ts';
import { KIND_RESOLVERS } from '../tools/kinds/registry.ts';

export const RESOLVERS = [
  ActivityResolver,
  ProofResolver,
  AgentsResolver,
  AssistantResolver,
  CapsResolver,
  DefinitionsResolver,
  ItemsResolver,
  McpSignInResolver,
  BatchDecisionsResolver,
  ClaimsResolver,
  CodingAgentsResolver,
  CommandsResolver,
  ConnectionsResolver,
  ConnectionSettingsResolver,
  DecisionsResolver,
  EncryptionResolver,
  EscalationPayloadResolver,
  EscalationsResolver,
  ExplainResolver,
  DeliveryStatusResolver,
  GateResolver,
  AskListResolver,
  HeldActionsResolver,
  HostAgentResolver,
  IdentityResolver,
  KeysResolver,
  KindsResolver,
  ...KIND_RESOLVERS,
  KnownToolsResolver,
  LadderResolver,
  ManifestsResolver,
  MembersResolver,
  NotificationsResolver,
  SharedChannelResolver,
  OverviewResolver,
  PauseResolver,
  FindingPermissionResolver,
  PermissionAdviceResolver,
  PermissionsResolver,
  PinnedToolResolver,
  ReceiptsResolver,
  HistoryResolver,
  ReceiptHeadlineResolver,
  RecordSettingsResolver,
  RefusalHoldResolver,
  RefusalsResolver,
  RulesResolver,
  ApprovalPoliciesResolver,
  ApprovalsResolver,
  SettingsFileResolver,
  RunsResolver,
  SettingsResolver,
  GrantsResolver,
  MissionsResolver,
  ClassificationResolver,
  TrackRecordResolver,
  ViewerStopResolver,
] as const;
