import { createAuth } from './access/sign-in/auth.ts';
import { Denials } from './access/denials.ts';
import { InvitationsService } from './access/people/invitations.service.ts';
import { KeysService } from './access/keys/keys.service.ts';
import { OAuthClientsService } from './access/oauth/clients.service.ts';
import { OAuthConsentService } from './access/oauth/consent.service.ts';
import { OAuthProvider } from './access/oauth/provider.ts';
import { MembersService } from './access/people/members.service.ts';
import { PasswordsService } from './access/sign-in/passwords.service.ts';
import { Sessions } from './access/sign-in/sessions.ts';
import { SetupService } from './access/people/setup.service.ts';
import { SingleSignOn } from './access/sign-in/single-sign-on.ts';
import { ActivityService } from './record/activity/activity.service.ts';
import { AgentsService } from './settings/agents.service.ts';
import { AssistantModelService } from './surfaces/assistant/assistant-model.service.ts';
import { CapsService } from './actions/caps/caps.service.ts';
import { Acceptance } from './tools/definitions/acceptance.ts';
import { DefinitionsService } from './tools/definitions/definitions.service.ts';
import { ItemAccess } from './tools/items/item-access.ts';
import { ItemPins } from './tools/items/item-pins.ts';
import { ItemsService } from './tools/items/items.service.ts';
import { Pins } from './tools/definitions/pins.ts';
import { ConnectionsService } from './tools/connections/connections.service.ts';
import { Dispatcher } from './tools/connections/dispatcher.ts';
import { KeyRotationService } from './maintenance/key-rotation/key-rotation.service.ts';
import { ENTITIES } from './entities.ts';
import { EscalationsService } from './record/escalations/escalations.service.ts';
import { ExplainService } from './controls/explain/explain.service.ts';
import { EscalatedAnswers } from './actions/gate/escalated-answers.ts';
import { GateService } from './actions/gate/gate.service.ts';
import { GapRecorder } from './record/gaps/gap-recorder.ts';
import { Heartbeat } from './maintenance/heartbeat.ts';
import { explainUnwritable } from './platform/write-check.ts';
import { HoldAnswers } from './actions/gate/hold-answers.ts';
import { Ledger } from './actions/gate/ledger.ts';
import { OpenLists } from './actions/gate/open-lists.ts';
import { Performer } from './actions/gate/performer.ts';
import { Reporter } from './actions/gate/reporter.ts';
import { ApprovalsService } from './actions/holds/approvals/approvals.service.ts';
import { ApprovalPoliciesService } from './controls/approvals/approval-policies.service.ts';
import { Reminders } from './controls/approvals/reminders.ts';
import { ClaimsService } from './actions/holds/claims.service.ts';
import { DecisionsService } from './actions/holds/decisions.service.ts';
import { Executor } from './actions/holds/executor.ts';
import { HeldListsService } from './actions/holds/held-lists.service.ts';
import { HeldActionsService } from './actions/holds/held-actions.service.ts';
import { HeldContent } from './actions/holds/held-content.ts';
import { outgoingHeadlines } from './actions/holds/outgoing-headlines.ts';
import { CodingAgentsService } from './controls/coding-agents/coding-agents.service.ts';
import { LadderService } from './controls/ladder/ladder.service.ts';
import { TrackRecordService } from './reports/track-record.service.ts';
import { NotificationsService } from './record/notifications/notifications.service.ts';
import { Notifier } from './record/notifications/notifier.ts';
import { SharedChannelService } from './record/notifications/shared-channel/shared-channel.service.ts';
import { ManifestsService } from './tools/manifests/manifests.service.ts';
import { OpenApiService } from './tools/kinds/openapi/openapi.service.ts';
import { RunReceiptService } from './reports/run-receipt.service.ts';
import { OverviewService } from './reports/overview.service.ts';
import { PauseStatusService } from './runs/pause/pause-status.service.ts';
import { PauseService } from './runs/pause/pause.service.ts';
import { Promoter } from './runs/pause/promoter.ts';
import type { Config } from './platform/config.ts';
import { withDeadline } from './platform/deadline.ts';
import { openPlatform, type Platform } from './platform/platform.ts';
import { ReceiptsService } from './record/receipts/receipts.service.ts';
import { HistoryService } from './record/history/history.service.ts';
import { RecordSettingsService } from './controls/record/record-settings.service.ts';
import { sealOldErrors } from './maintenance/seal-old-errors.ts';
import { ProofService } from './record/chain/proof.service.ts';
import { RefusalLog } from './record/refusals/refusal-log.ts';
import { RefusalsService } from './record/refusals/refusals.service.ts';
import { PermissionAdviceService } from './controls/permissions/advice.service.ts';
import { PermissionsService } from './controls/permissions/permissions.service.ts';
import { SettingsFileService } from './controls/settings-file/settings-file.service.ts';
import { RulesService } from './controls/rules/rules.service.ts';
import { AdmissionService } from './runs/admission.service.ts';
import { RunStates } from './settings/run-states.ts';
import { RunsService } from './runs/runs.service.ts';
import { SettingsService } from './settings/settings.service.ts';
import { WorkspaceSettingsService } from './controls/workspace/workspace-settings.service.ts';
import { ClassificationService } from './tools/classification/classification.service.ts';
import { createKinds } from './tools/kinds/registry.ts';
import { readOperatorFile, reportFaults } from './tools/kinds/mcp/operator-file.ts';
import type { ServerEntry } from './tools/kinds/mcp/servers-file.ts';
import { McpService } from './tools/kinds/mcp/mcp.service.ts';
import { McpSignInService } from './tools/kinds/mcp/oauth/sign-in.service.ts';
import { MCP_WHITELIST } from './surfaces/mcp-whitelist.ts';
import { SettingsReader } from './settings/read-settings.ts';
import { SNAPSHOT_PARTS } from './snapshot-parts.ts';

const CLOSE_DEADLINE_MS = 5000;

/** The one place where services are constructed. */
function wire(platform: Platform, mcpServers: ServerEntry[]) {
  const auth = createAuth(platform);
  const settings = new SettingsService(platform, new SettingsReader(SNAPSHOT_PARTS));
  const refusalLog = new RefusalLog(platform);
  const escalations = new EscalationsService(platform);
  const receipts = new ReceiptsService(platform);
  const runStates = new RunStates(platform, settings);
  const kinds = createKinds(platform, mcpServers);
  const dispatcher = new Dispatcher(platform, kinds, new Pins(platform, settings, escalations, kinds));
  const connections = new ConnectionsService(platform, settings, kinds);
  const keys = new KeysService(platform, settings);
  const oauthProvider = new OAuthProvider(platform);
  const acceptance = new Acceptance(settings, escalations);
  const itemPins = new ItemPins(platform, escalations, kinds);
  const items = new ItemsService(platform, { escalations, dispatcher, kinds, itemPins });
  const definitions = new DefinitionsService(platform, {
    items,
    settings,
    escalations,
    dispatcher,
    kinds,
    acceptance,
  });
  const manifests = new ManifestsService(platform, settings, escalations, definitions, acceptance);
  const caps = new CapsService(platform, settings, receipts);
  const permissions = new PermissionsService(platform, settings);
  const heldContent = new HeldContent(platform);
  const heldActions = new HeldActionsService(platform);
  const claims = new ClaimsService(platform, settings, heldContent, refusalLog, dispatcher);
  const holdAnswers = new HoldAnswers(platform, heldActions, claims, heldContent);
  const approvals = new ApprovalsService(platform, settings, heldContent);
  const proof = new ProofService(platform);
  const rules = new RulesService(platform, settings);

  const buffers = [
    refusalLog.buffer,
    escalations.buffer,
    receipts.buffer,
    receipts.writer.withdrawn,
    runStates.sightings,
    runStates.hookSightings,
    dispatcher.buffer,
  ];
  const flushRecords = () => Promise.all(buffers.map((buffer) => buffer.flush()));
  const pauseStatus = new PauseStatusService(platform, settings.unstoredPauses);
  const pause = new PauseService(platform, settings, refusalLog, pauseStatus);
  const heartbeat = new Heartbeat(platform, new GapRecorder(platform, buffers), pause, settings);

  const writers = {
    agents: new AgentsService(platform, settings, runStates),
    approvalPolicies: new ApprovalPoliciesService(platform, settings, approvals),
    ladder: new LadderService(platform, settings),
    workspaceSettings: new WorkspaceSettingsService(platform, settings),
    classification: new ClassificationService(
      platform,
      settings,
      escalations,
      kinds,
      MCP_WHITELIST.map(({ name }) => name),
    ),
    caps,
    manifests,
    permissions,
    rules,
  };

  return {
    ...writers,
    platform,
    auth,
    settings,
    escalations,
    receipts,
    dispatcher,
    heartbeat,
    heldContent,
    holdAnswers,
    heldActions,
    heldLists: new HeldListsService(platform, settings, heldContent),
    claims,
    activity: new ActivityService(platform),
    admission: new AdmissionService(platform, settings, refusalLog, runStates),
    approvals,
    assistantModel: new AssistantModelService(platform, settings),
    codingAgents: new CodingAgentsService({ settings, keys, manifests, acceptance, permissions }),
    definitions,
    connections,
    decisions: new DecisionsService(platform, settings, heldContent, dispatcher),
    denials: new Denials(refusalLog, escalations),
    executor: new Executor(platform, claims, heldContent, dispatcher),
    explain: new ExplainService(platform, settings, runStates, rules),
    openLists: new OpenLists(),
    gate: new GateService(platform, {
      settings,
      runStates,
      caps,
      receipts,
      ledger: new Ledger(platform, {
        settings,
        runStates,
        deliverer: dispatcher,
        content: heldContent,
        queues: platform.queues,
        agentQuotaBytes: platform.config.agentQuotaBytes,
      }),
      holdAnswers,
      performer: new Performer(platform),
      reporter: new Reporter(refusalLog, escalations),
      escalatedAnswers: new EscalatedAnswers(platform, settings, escalations),
    }),
    history: new HistoryService(platform, flushRecords, escalations.content),
    invitations: new InvitationsService(platform),
    itemAccess: new ItemAccess(platform, {
      settings,
      runStates,
      refusalLog,
      caps,
      dispatcher,
      kinds,
      itemPins,
    }),
    items,
    keyRotation: new KeyRotationService(platform, proof.sealer),
    keys,
    members: new MembersService(platform, settings, approvals),
    notifications: new NotificationsService(platform),
    notifier: new Notifier(platform, (workspaceId, ids) =>
      outgoingHeadlines(platform, { content: heldContent, settings }, workspaceId, ids),
    ),
    openApi: new OpenApiService(platform, { connections, definitions, manifests, acceptance }),
    overview: new OverviewService(platform, flushRecords),
    oauthClients: new OAuthClientsService(platform, oauthProvider),
    oauthConsent: new OAuthConsentService(platform, oauthProvider, keys),
    passwords: new PasswordsService(platform, auth),
    pause,
    pauseStatus,
    permissionAdvice: new PermissionAdviceService(platform, settings, heldContent),
    proof,
    promoter: new Promoter(platform, settings),
    recordSettings: new RecordSettingsService(platform, settings),
    refusals: new RefusalsService(platform, refusalLog),
    reminders: new Reminders(platform, settings, approvals),
    runReceipts: new RunReceiptService(platform, flushRecords),
    runs: new RunsService(platform, settings),
    sessions: new Sessions(platform, auth),
    settingsFile: new SettingsFileService(platform, { ...writers, settings, heldContent, flushRecords }),
    setup: new SetupService(platform),
    sharedChannel: new SharedChannelService(platform),
    singleSignOn: new SingleSignOn(platform),
    trackRecord: new TrackRecordService(platform, settings, flushRecords),
    mcp: new McpService(platform, connections, definitions, mcpServers),
    mcpSignIn: new McpSignInService(platform, { settings, escalations, dispatcher, definitions }),

    /** Stores what is buffered, then lets go of every connection. A frozen database cannot hold it up. */
    async close(): Promise<void> {
      await Promise.all(buffers.map((buffer) => buffer.close()));
      await heartbeat.close();
      const closing = [
        kinds.close().finally(() => platform.outbound.close()),
        platform.queues.close(),
        platform.database.close(),
        ...(platform.tracing ? [platform.tracing.close()] : []),
      ];
      await Promise.allSettled(closing.map((work) => withDeadline(work, CLOSE_DEADLINE_MS)));
    },
  };
}

export type Services = ReturnType<typeof wire>;

/** Migrates the database, checks the encryption key, and creates the first owner if the configuration names one. */
export async function startServices(config: Config): Promise<Services> {
  const mcpServers = readOperatorFile(config.mcpFile);
  const services = wire(await openPlatform(config, ENTITIES), mcpServers);
  reportFaults(services.platform.log, mcpServers);
  try {
    await sealOldErrors(services.platform);
    await services.heartbeat.start();
    await services.setup.completeFromConfig();
    return services;
  } catch (error) {
    await services.close();
    throw explainUnwritable(error);
  }
}
