import { createAuth } from './access/auth.ts';
import { Denials } from './access/denials.ts';
import { InvitationsService } from './access/invitations.service.ts';
import { KeysService } from './access/keys.service.ts';
import { MembersService } from './access/members.service.ts';
import { PasswordsService } from './access/passwords.service.ts';
import { Sessions } from './access/sessions.ts';
import { SetupService } from './access/setup.service.ts';
import { SingleSignOn } from './access/single-sign-on.ts';
import { ActivityService } from './activity/activity.service.ts';
import { AgentsService } from './agents/agents.service.ts';
import { AssistantModelService } from './assistant/assistant-model.service.ts';
import { CapsService } from './caps/caps.service.ts';
import { Acceptance } from './catalog/acceptance.ts';
import { CatalogService } from './catalog/catalog.service.ts';
import { Pins } from './catalog/pins.ts';
import { ConnectionsService } from './connections/connections.service.ts';
import { Dispatcher } from './connections/dispatcher.ts';
import { KeyRotationService } from './encryption/key-rotation.service.ts';
import { ENTITIES } from './entities.ts';
import { EscalationsService } from './escalations/escalations.service.ts';
import { GateService } from './gate/gate.service.ts';
import { HoldVerdicts } from './gate/hold-verdicts.ts';
import { Ledger } from './gate/ledger.ts';
import { Performer } from './gate/performer.ts';
import { Reporter } from './gate/reporter.ts';
import { ClaimsService } from './held-actions/claims.service.ts';
import { DecisionsService } from './held-actions/decisions.service.ts';
import { Executor } from './held-actions/executor.ts';
import { HeldActionsService } from './held-actions/held-actions.service.ts';
import { HeldContent } from './held-actions/held-content.ts';
import { LadderService } from './ladder/ladder.service.ts';
import { TrackRecordService } from './ladder/track-record.service.ts';
import { NotificationsService } from './notifications/notifications.service.ts';
import { Notifier } from './notifications/notifier.ts';
import { ManifestsService } from './manifests/manifests.service.ts';
import { OpenApiProvider } from './openapi/openapi-provider.ts';
import { OpenApiService } from './openapi/openapi.service.ts';
import { OverviewService } from './overview/overview.service.ts';
import { PauseStatusService } from './pause/pause-status.service.ts';
import { PauseService } from './pause/pause.service.ts';
import { Promoter } from './pause/promoter.ts';
import type { Config } from './platform/config.ts';
import { withDeadline } from './platform/deadline.ts';
import { openPlatform, type Platform } from './platform/platform.ts';
import { ReceiptsService } from './receipts/receipts.service.ts';
import { RefusalLog } from './refusals/refusal-log.ts';
import { RefusalsService } from './refusals/refusals.service.ts';
import { RulesService } from './rules/rules.service.ts';
import { AdmissionService } from './runs/admission.service.ts';
import { RunStates } from './runs/run-states.ts';
import { RunsService } from './runs/runs.service.ts';
import { SettingsService } from './settings/settings.service.ts';
import { WorkspaceSettingsService } from './settings/workspace-settings.service.ts';
import { ToolsService } from './tools/tools.service.ts';
import { McpProvider } from './upstreams/mcp-provider.ts';
import { readOperatorFile } from './upstreams/operator-file.ts';
import type { ServerEntry } from './upstreams/servers-file.ts';
import { UpstreamsService } from './upstreams/upstreams.service.ts';

const CLOSE_DEADLINE_MS = 5000;

/** The one place where services are constructed. */
function wire(platform: Platform, mcpServers: ServerEntry[]) {
  const auth = createAuth(platform);
  const settings = new SettingsService(platform);
  const refusalLog = new RefusalLog(platform);
  const escalations = new EscalationsService(platform);
  const receipts = new ReceiptsService(platform, refusalLog);
  const runStates = new RunStates(platform, settings);
  const pins = new Pins(platform, settings, escalations, {
    MCP: new McpProvider(platform, mcpServers),
    OPENAPI: new OpenApiProvider(platform),
  });
  const dispatcher = new Dispatcher(platform, pins);
  const connections = new ConnectionsService(platform, settings);
  const acceptance = new Acceptance(settings, escalations);
  const catalog = new CatalogService(platform, { settings, escalations, dispatcher, pins, acceptance });
  const manifests = new ManifestsService(platform, settings, escalations, catalog, acceptance);
  const caps = new CapsService(platform, settings, receipts);
  const heldContent = new HeldContent(platform);
  const heldActions = new HeldActionsService(platform);
  const claims = new ClaimsService(platform, settings, heldContent, refusalLog);

  const buffers = [
    refusalLog.buffer,
    escalations.buffer,
    receipts.buffer,
    runStates.sightings,
    dispatcher.buffer,
  ];
  const flushRecords = () => Promise.all(buffers.map((buffer) => buffer.flush()));

  return {
    platform,
    auth,
    settings,
    escalations,
    receipts,
    dispatcher,
    caps,
    heldContent,
    heldActions,
    claims,
    activity: new ActivityService(platform),
    admission: new AdmissionService(platform, settings, refusalLog, runStates),
    agents: new AgentsService(platform, settings),
    assistantModel: new AssistantModelService(platform, settings),
    catalog,
    connections,
    decisions: new DecisionsService(platform, settings, heldContent),
    denials: new Denials(refusalLog, escalations),
    executor: new Executor(platform, claims, heldContent, dispatcher),
    gate: new GateService(platform, {
      settings,
      runStates,
      caps,
      receipts,
      ledger: new Ledger(platform, {
        settings,
        runStates,
        dispatcher,
        content: heldContent,
        queues: platform.queues,
      }),
      holdVerdicts: new HoldVerdicts(platform, heldActions, claims, heldContent),
      performer: new Performer(platform, dispatcher),
      reporter: new Reporter(refusalLog, escalations),
    }),
    invitations: new InvitationsService(platform),
    keyRotation: new KeyRotationService(platform),
    keys: new KeysService(platform, settings),
    ladder: new LadderService(platform, settings),
    manifests,
    members: new MembersService(platform),
    notifications: new NotificationsService(platform),
    notifier: new Notifier(platform),
    openApi: new OpenApiService(platform, { connections, catalog, manifests, acceptance }),
    overview: new OverviewService(platform, flushRecords),
    passwords: new PasswordsService(platform, auth),
    pause: new PauseService(platform, settings, refusalLog),
    pauseStatus: new PauseStatusService(platform),
    promoter: new Promoter(platform, settings),
    refusals: new RefusalsService(platform, refusalLog),
    rules: new RulesService(platform, settings),
    runs: new RunsService(platform, settings),
    sessions: new Sessions(platform, auth),
    setup: new SetupService(platform),
    singleSignOn: new SingleSignOn(platform),
    tools: new ToolsService(platform, settings, escalations),
    trackRecord: new TrackRecordService(platform, settings, flushRecords),
    upstreams: new UpstreamsService(platform, connections, catalog, mcpServers),
    workspaceSettings: new WorkspaceSettingsService(platform, settings),

    /** Stores what is buffered, then lets go of every connection. A frozen database cannot hold it up. */
    async close(): Promise<void> {
      await Promise.all(buffers.map((buffer) => buffer.close()));
      const closing = [
        pins.close().finally(() => platform.outbound.close()),
        platform.queues.close(),
        platform.database.close(),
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
  try {
    await services.setup.completeFromConfig();
    return services;
  } catch (error) {
    await services.close();
    throw error;
  }
}
