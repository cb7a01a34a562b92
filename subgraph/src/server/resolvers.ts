import { IdentityResolver } from '../access/identity.resolver.ts';
import { KeysResolver } from '../access/keys.resolver.ts';
import { MembersResolver } from '../access/members.resolver.ts';
import { ActivityResolver } from '../activity/activity.resolver.ts';
import { AgentsResolver } from '../agents/agents.resolver.ts';
import { HostAgentResolver } from '../agents/host-agent.resolver.ts';
import { AssistantResolver } from '../assistant/assistant.resolver.ts';
import { CapsResolver } from '../caps/caps.resolver.ts';
import { CatalogResolver, PinnedToolResolver } from '../catalog/catalog.resolver.ts';
import { ConnectionSettingsResolver } from '../connections/connection-settings.resolver.ts';
import { ConnectionsResolver } from '../connections/connections.resolver.ts';
import { QueueConnectionResolver } from '../connections/queue-connection.resolver.ts';
import { EncryptionResolver } from '../encryption/encryption.resolver.ts';
import { EscalationsResolver } from '../escalations/escalations.resolver.ts';
import { GateResolver } from '../gate/gate.resolver.ts';
import { ClaimsResolver } from '../held-actions/claims.resolver.ts';
import { DecisionsResolver } from '../held-actions/decisions.resolver.ts';
import { HeldActionsResolver } from '../held-actions/held-actions.resolver.ts';
import { LadderResolver } from '../ladder/ladder.resolver.ts';
import { TrackRecordResolver } from '../ladder/track-record.resolver.ts';
import { NotificationsResolver } from '../notifications/notifications.resolver.ts';
import { ManifestsResolver } from '../manifests/manifests.resolver.ts';
import { OpenApiResolver } from '../openapi/openapi.resolver.ts';
import { OverviewResolver } from '../overview/overview.resolver.ts';
import { MissionsResolver } from '../pause/missions.resolver.ts';
import { PauseResolver } from '../pause/pause.resolver.ts';
import { ReceiptsResolver } from '../receipts/receipts.resolver.ts';
import { RefusalsResolver } from '../refusals/refusals.resolver.ts';
import { RulesResolver } from '../rules/rules.resolver.ts';
import { RunsResolver } from '../runs/runs.resolver.ts';
import { GrantsResolver, SettingsResolver } from '../settings/settings.resolver.ts';
import { CommandsResolver } from '../surfaces/commands.resolver.ts';
import { ToolsResolver } from '../tools/tools.resolver.ts';
import { UpstreamsResolver } from '../upstreams/upstreams.resolver.ts';

export const RESOLVERS = [
  ActivityResolver,
  AgentsResolver,
  AssistantResolver,
  CapsResolver,
  CatalogResolver,
  ClaimsResolver,
  CommandsResolver,
  ConnectionsResolver,
  ConnectionSettingsResolver,
  QueueConnectionResolver,
  DecisionsResolver,
  EncryptionResolver,
  EscalationsResolver,
  GateResolver,
  HeldActionsResolver,
  HostAgentResolver,
  IdentityResolver,
  KeysResolver,
  LadderResolver,
  ManifestsResolver,
  MembersResolver,
  NotificationsResolver,
  OpenApiResolver,
  OverviewResolver,
  PauseResolver,
  PinnedToolResolver,
  ReceiptsResolver,
  RefusalsResolver,
  RulesResolver,
  RunsResolver,
  SettingsResolver,
  GrantsResolver,
  MissionsResolver,
  ToolsResolver,
  TrackRecordResolver,
  UpstreamsResolver,
] as const;
