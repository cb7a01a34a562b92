import { GateKey } from './access/keys/gate-key.entity.ts';
import { Invitation } from './access/people/invitation.entity.ts';
import { RecoveryLink } from './access/sign-in/recovery-link.entity.ts';
import { Membership, Operator, Workspace } from './callers/workspace.entity.ts';
import { ChainLink, RecordChain, UnsealedEntry } from './record/chain/chain.entity.ts';
import { Activity } from './record/activity/activity.entity.ts';
import { GatedAgent } from './settings/gated-agent.entity.ts';
import { AssistantModel } from './surfaces/assistant/assistant-model.entity.ts';
import { SpendCap } from './actions/caps/spend-cap.entity.ts';
import { ToolDefinition, ToolListing } from './tools/definitions/tool-definition.entity.ts';
import { ConnectionCredential, ToolConnection } from './tools/connections/tool-connection.entity.ts';
import { Escalation } from './record/escalations/escalation.entity.ts';
import { SettingsProposal } from './controls/settings-file/proposal.entity.ts';
import { ApprovalPolicy } from './controls/approvals/approval-policy.entity.ts';
import { HoldDecision } from './actions/holds/approvals/hold-decision.entity.ts';
import { AskKey } from './actions/gate/ask-key.entity.ts';
import { ReportedFact } from './actions/holds/fact.entity.ts';
import { HeldAction } from './actions/holds/held-action.entity.ts';
import {
  Notification,
  NotificationEvent,
  NotificationMessage,
  NotificationSetting,
} from './record/notifications/notification.entity.ts';
import { PushDevice, PushKey } from './record/notifications/push/push.entity.ts';
import { ToolManifest } from './tools/manifests/manifest.entity.ts';
import { OpenapiSource } from './tools/kinds/openapi/openapi-source.entity.ts';
import { ActivePause, PauseTally } from './settings/pause.entity.ts';
import { ReleaseBatch } from './runs/pause/release-batch.entity.ts';
import { Installation } from './platform/installation.entity.ts';
import { ActionReceipt } from './record/receipts/action-receipt.entity.ts';
import { RefusalDay } from './record/totals/refusal-day.entity.ts';
import { DailyTotal } from './record/totals/daily-total.entity.ts';
import { Refusal, RefusalTally } from './record/refusals/refusal.entity.ts';
import { SafetyRule } from './controls/rules/safety-rule.entity.ts';
import { PermissionTally, StandingPermission } from './settings/standing-permission.entity.ts';
import { RunningProcess } from './record/gaps/running-process.entity.ts';
import { GatedRun } from './settings/gated-run.entity.ts';
import { ToolClassification } from './tools/classification/tool-classification.entity.ts';
import { ItemListing, PinnedItem } from './tools/items/pinned-item.entity.ts';
import { SignInAttempt } from './tools/kinds/mcp/oauth/sign-in-attempt.entity.ts';
import { McpHandover } from './tools/kinds/mcp/handover.entity.ts';

export const ENTITIES = [
  ActionReceipt,
  ActivePause,
  Activity,
  ChainLink,
  RecordChain,
  UnsealedEntry,
  ApprovalPolicy,
  SettingsProposal,
  AskKey,
  AssistantModel,
  ConnectionCredential,
  Escalation,
  GatedAgent,
  GatedRun,
  GateKey,
  HeldAction,
  HoldDecision,
  Installation,
  Invitation,
  ItemListing,
  McpHandover,
  SignInAttempt,
  Membership,
  Notification,
  NotificationEvent,
  NotificationMessage,
  NotificationSetting,
  PushDevice,
  PushKey,
  OpenapiSource,
  Operator,
  PauseTally,
  PermissionTally,
  PinnedItem,
  RecoveryLink,
  Refusal,
  RefusalTally,
  DailyTotal,
  RefusalDay,
  ReleaseBatch,
  ReportedFact,
  RunningProcess,
  SafetyRule,
  SpendCap,
  StandingPermission,
  ToolClassification,
  ToolConnection,
  ToolDefinition,
  ToolListing,
  ToolManifest,
  Workspace,
];
