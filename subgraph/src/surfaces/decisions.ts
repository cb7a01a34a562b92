/** The surface calls the field with its caller's own credential. */
export const RUNS = 'runs';
/** The surface only offers a link to the UI's dialog, where a person confirms. */
export const DIALOG = 'dialog';
export const NO = 'no';

export type Use = typeof RUNS | typeof DIALOG | typeof NO;
export type Decision = readonly [mcp: Use, assistant: Use, cli: Use, reason: string];

const SETTING = 'Changes the security posture. An owner does it on its own screen.';
const ACCESS = 'Changes who or what has access.';
const CONNECTION = 'Changes where approved actions go.';
const SECRET = 'A secret travels in it.';
const OPERATOR = 'Needs the operator.';
const EXECUTOR = "An executor's step, which the SDK takes.";
const HOST = "A host's bookkeeping, which the SDK does.";
const LIVE = 'A live feed for the UI and the SDK.';
const PEOPLE = 'About people and access, which no model or script needs.';
const PERSONAL = "One person's notifications, which no model or script needs.";
const ALERTS = 'Could keep a person from hearing of something.';
const MANIFESTS = 'For an owner who is choosing categories.';
const EXPLAINS = 'A read of the workspace that helps to explain a verdict.';
const OWN = 'A read. An agent key sees only its own.';
const GATE = 'Answers the gate, so a person confirms it.';
const PAUSE = 'Stops or restarts agents, so a person confirms it.';
const RUNG = 'Changes how far agents are trusted, so a person confirms it.';

/**
 * Every root field needs one line here. If no machine surface needs a new field, that line is
 *   newField: [NO, NO, NO, 'Why not.'],
 * Then run `pnpm surfaces`, which checks the lines and writes the table in docs/surfaces.md.
 */
// prettier-ignore
export const DECISIONS: Readonly<Record<string, Decision>> = {
  // Queries                        MCP   Assist. CLI     Why
  actionCategories:                [NO,   RUNS,   NO,     EXPLAINS],
  actionReceipts:                  [NO,   RUNS,   NO,     EXPLAINS],
  activePauses:                    [RUNS, RUNS,   RUNS,   'A read that tells a caller why it is stopped.'],
  assistantModel:                  [NO,   NO,     NO,     "The assistant's own settings, for its panel."],
  configuredMcpServers:            [NO,   NO,     NO,     OPERATOR],
  currentGateKey:                  [NO,   NO,     RUNS,   'Says whose a key is, and never the key itself.'],
  encryptionStatus:                [NO,   NO,     NO,     OPERATOR],
  escalations:                     [RUNS, RUNS,   NO,     OWN],
  gateKeys:                        [NO,   NO,     NO,     PEOPLE],
  gatedAgent:                      [NO,   NO,     NO,     'The list of agents says the same.'],
  gatedAgents:                     [NO,   RUNS,   NO,     EXPLAINS],
  gatedMissions:                   [NO,   NO,     NO,     'The list of runs says the same.'],
  gatedRun:                        [NO,   NO,     NO,     'The list of runs and the receipts say the same.'],
  gatedRuns:                       [NO,   RUNS,   NO,     EXPLAINS],
  heldAction:                      [RUNS, RUNS,   RUNS,   OWN],
  heldActions:                     [RUNS, RUNS,   RUNS,   OWN],
  ladderReadiness:                 [NO,   RUNS,   NO,     'A read. Readiness is shown and never applied.'],
  openApiReview:                   [NO,   NO,     NO,     'For an owner. `handrail surfaces check` does the same with no server.'],
  pause:                           [NO,   NO,     RUNS,   'A read. Models get the full list of pauses instead.'],
  rails:                           [NO,   NO,     NO,     'A constant. Each refusal names its rail.'],
  refusalCounts:                   [NO,   RUNS,   NO,     EXPLAINS],
  refusals:                        [RUNS, RUNS,   RUNS,   OWN],
  resolvedLadder:                  [RUNS, RUNS,   RUNS,   OWN],
  rungPreview:                     [NO,   RUNS,   NO,     'A replay that stores nothing.'],
  safeMode:                        [NO,   NO,     RUNS,   "A read of the server's health."],
  safetyActivity:                  [NO,   RUNS,   NO,     EXPLAINS],
  safetyCommands:                  [NO,   NO,     NO,     "The assistant's dialogs, listed for the command palette."],
  safetyInvitations:               [NO,   NO,     NO,     PEOPLE],
  safetyMembers:                   [NO,   NO,     NO,     PEOPLE],
  safetyNotificationSettings:      [NO,   NO,     NO,     PERSONAL],
  safetyNotifications:             [NO,   NO,     NO,     PERSONAL],
  safetyOverview:                  [NO,   RUNS,   RUNS,   EXPLAINS],
  safetyRules:                     [NO,   RUNS,   NO,     EXPLAINS],
  safetySettings:                  [NO,   RUNS,   NO,     EXPLAINS],
  safetyViewer:                    [NO,   NO,     NO,     PEOPLE],
  shippedToolManifests:            [NO,   NO,     NO,     MANIFESTS],
  spendCaps:                       [NO,   RUNS,   NO,     EXPLAINS],
  toolClassifications:             [NO,   RUNS,   NO,     EXPLAINS],
  toolConnectionSettings:          [NO,   NO,     NO,     'For an owner who is editing a connection.'],
  toolConnections:                 [NO,   NO,     NO,     'Lists internal addresses, which no model or script needs.'],
  toolManifests:                   [NO,   NO,     NO,     MANIFESTS],
  toolOverrides:                   [NO,   NO,     NO,     "For the REST editor. Each verdict names its tool's category."],
  unreadSafetyNotifications:       [NO,   NO,     NO,     PERSONAL],
  verifyHumanActor:                [NO,   NO,     NO,     "For another subgraph's @humanOnly guard."],

  // Mutations                      MCP   Assist. CLI     Why
  acceptConnectionTools:           [NO,   NO,     NO,     SETTING],
  acceptToolManifest:              [NO,   NO,     NO,     SETTING],
  admitGatedStart:                 [NO,   NO,     NO,     HOST],
  approveHeldAction:               [NO,   DIALOG, DIALOG, GATE],
  approveHeldActions:              [NO,   NO,     NO,     'A batch is picked by hand in the inbox.'],
  cancelInFlight:                  [NO,   DIALOG, NO,     PAUSE],
  claimHeldAction:                 [NO,   NO,     NO,     EXECUTOR],
  classifyTool:                    [NO,   NO,     NO,     SETTING],
  clearRung:                       [NO,   DIALOG, DIALOG, RUNG],
  completeHeldAction:              [NO,   NO,     RUNS,   'Reports what came of an action that the caller claimed.'],
  createMcpConnection:             [NO,   NO,     NO,     SECRET],
  createOpenApiConnection:         [NO,   NO,     NO,     SECRET],
  createQueueConnection:           [NO,   NO,     NO,     CONNECTION],
  createSafetyWorkspace:           [NO,   NO,     NO,     OPERATOR],
  createSmtpConnection:            [NO,   NO,     NO,     SECRET],
  createWebhookConnection:         [NO,   NO,     NO,     SECRET],
  evaluateAction:                  [NO,   NO,     RUNS,   'Asks the gate, which grants no more than the rails allow.'],
  finishGatedRun:                  [NO,   NO,     NO,     HOST],
  heartbeatGatedRun:               [NO,   NO,     NO,     HOST],
  importMcpServers:                [NO,   NO,     NO,     SECRET],
  inviteSafetyMember:              [NO,   NO,     NO,     SECRET],
  invokeTool:                      [NO,   NO,     RUNS,   "Asks the gate. Over MCP, each of a connection's tools does so under its own name."],
  issueGateKey:                    [NO,   NO,     NO,     SECRET],
  markConnectionValue:             [NO,   NO,     NO,     SECRET],
  markSafetyNotificationsRead:     [NO,   NO,     NO,     ALERTS],
  pauseScope:                      [NO,   DIALOG, DIALOG, PAUSE],
  pauseWorkspace:                  [NO,   DIALOG, DIALOG, PAUSE],
  raiseEscalation:                 [RUNS, NO,     NO,     'Asks an owner, and grants nothing.'],
  reencryptStoredValues:           [NO,   NO,     NO,     OPERATOR],
  refreshConnectionTools:          [NO,   NO,     NO,     'Contacts an outside server with its stored credentials.'],
  registerGatedAgent:              [NO,   NO,     NO,     HOST],
  rejectHeldAction:                [NO,   DIALOG, DIALOG, GATE],
  removeAssistantModel:            [NO,   NO,     NO,     SETTING],
  removeConnectionCredential:      [NO,   NO,     NO,     'Deletes what cannot be read back.'],
  removeSafetyMember:              [NO,   NO,     NO,     ACCESS],
  removeSafetyNotificationWebhook: [NO,   NO,     NO,     ALERTS],
  removeSafetyRule:                [NO,   NO,     NO,     SETTING],
  removeSpendCap:                  [NO,   NO,     NO,     SETTING],
  removeToolConnection:            [NO,   NO,     NO,     CONNECTION],
  removeToolManifest:              [NO,   NO,     NO,     SETTING],
  renewHeldActionClaim:            [NO,   NO,     NO,     EXECUTOR],
  reportGateFacts:                 [NO,   NO,     NO,     HOST],
  resolveEscalation:               [NO,   DIALOG, NO,     GATE],
  resumePlatform:                  [NO,   NO,     NO,     OPERATOR],
  resumeScope:                     [NO,   DIALOG, DIALOG, PAUSE],
  resumeWorkspace:                 [NO,   DIALOG, DIALOG, PAUSE],
  revokeGateKey:                   [NO,   NO,     NO,     ACCESS],
  revokeSafetyInvitation:          [NO,   NO,     NO,     ACCESS],
  sendSafetyNotificationTest:      [NO,   NO,     NO,     'Sends a message outside Handrail.'],
  setAgentGuardrails:              [NO,   NO,     NO,     SETTING],
  setAssistantModel:               [NO,   NO,     NO,     SECRET],
  setConnectionCredential:         [NO,   NO,     NO,     SECRET],
  setRung:                         [NO,   DIALOG, DIALOG, RUNG],
  setSafetyMemberRole:             [NO,   NO,     NO,     ACCESS],
  setSafetyNotificationChannels:   [NO,   NO,     NO,     ALERTS],
  setSafetyNotificationWebhook:    [NO,   NO,     NO,     SECRET],
  setSafetyRule:                   [NO,   NO,     NO,     SETTING],
  setSpendCap:                     [NO,   NO,     NO,     SETTING],
  setToolGrants:                   [NO,   NO,     NO,     SETTING],
  settleActionCost:                [NO,   NO,     NO,     EXECUTOR],
  settleHeldAction:                [NO,   DIALOG, NO,     GATE],
  startGatedRun:                   [NO,   NO,     NO,     HOST],
  stopPlatform:                    [NO,   NO,     NO,     OPERATOR],
  unclassifyTool:                  [NO,   NO,     NO,     SETTING],
  updateMcpConnection:             [NO,   NO,     NO,     SECRET],
  updateOpenApiConnection:         [NO,   NO,     NO,     SECRET],
  updateQueueConnection:           [NO,   NO,     NO,     CONNECTION],
  updateSafetySettings:            [NO,   NO,     NO,     SETTING],
  updateSmtpConnection:            [NO,   NO,     NO,     SECRET],
  updateWebhookConnection:         [NO,   NO,     NO,     SECRET],
  withdrawHeldAction:              [NO,   DIALOG, NO,     GATE],

  // Subscriptions                  MCP   Assist. CLI     Why
  gatedRunChanged:                 [NO,   NO,     NO,     LIVE],
  heldActionChanged:               [RUNS, NO,     NO,     'A read, which MCP offers as a wait of bounded length.'],
  ladderChanged:                   [NO,   NO,     NO,     LIVE],
  pauseChanged:                    [NO,   NO,     NO,     LIVE],
  refusalsRecorded:                [NO,   NO,     RUNS,   OWN],
  safeModeChanged:                 [NO,   NO,     NO,     LIVE],
  safetyChanged:                   [NO,   NO,     NO,     LIVE],
};
