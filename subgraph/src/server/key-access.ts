import type { KeyScope } from '../callers/caller.ts';

type KeyAccess = Readonly<Record<string, readonly KeyScope[]>>;

const SERVICE: KeyScope[] = ['SERVICE'];
const AGENT_OR_SERVICE: KeyScope[] = ['AGENT', 'SERVICE'];
const ANY_KEY: KeyScope[] = ['AGENT', 'SERVICE', 'LADDER_READ'];

/** Every mutation that a machine may call. Any other must be @humanOnly, or Handrail does not start. */
export const MACHINE_MUTATIONS: KeyAccess = {
  evaluateAction: AGENT_OR_SERVICE,
  invokeTool: AGENT_OR_SERVICE,
  claimHeldAction: AGENT_OR_SERVICE,
  renewHeldActionClaim: AGENT_OR_SERVICE,
  completeHeldAction: AGENT_OR_SERVICE,
  settleActionCost: AGENT_OR_SERVICE,
  raiseEscalation: AGENT_OR_SERVICE,
  admitGatedStart: AGENT_OR_SERVICE,
  startGatedRun: AGENT_OR_SERVICE,
  heartbeatGatedRun: AGENT_OR_SERVICE,
  finishGatedRun: AGENT_OR_SERVICE,
  registerGatedAgent: SERVICE,
  reportGateFacts: SERVICE,
};

/** The queries and subscriptions that keys may use. Any other is for signed-in people. */
export const MACHINE_READS: KeyAccess = {
  actionCategories: ANY_KEY,
  rails: ANY_KEY,
  currentGateKey: ANY_KEY,
  // Reached only to be refused and recorded under the other subgraph's field.
  verifyHumanActor: ANY_KEY,
  resolvedLadder: ANY_KEY,
  ladderChanged: ANY_KEY,
  pause: ANY_KEY,
  activePauses: ANY_KEY,
  pauseChanged: ANY_KEY,
  safeMode: ANY_KEY,
  safeModeChanged: ANY_KEY,
  heldAction: AGENT_OR_SERVICE,
  heldActions: AGENT_OR_SERVICE,
  heldActionChanged: AGENT_OR_SERVICE,
  refusals: AGENT_OR_SERVICE,
  refusalCounts: AGENT_OR_SERVICE,
  refusalsRecorded: AGENT_OR_SERVICE,
  gatedRun: AGENT_OR_SERVICE,
  gatedRuns: AGENT_OR_SERVICE,
  gatedRunChanged: AGENT_OR_SERVICE,
  actionReceipts: AGENT_OR_SERVICE,
  escalations: AGENT_OR_SERVICE,
  gatedAgent: SERVICE,
  gatedAgents: SERVICE,
  ladderReadiness: SERVICE,
  rungPreview: SERVICE,
  spendCaps: SERVICE,
  safetyRules: SERVICE,
  safetySettings: SERVICE,
  safetyActivity: SERVICE,
  safetyOverview: SERVICE,
  safetyChanged: SERVICE,
  toolClassifications: SERVICE,
  toolConnections: SERVICE,
  toolManifests: SERVICE,
  shippedToolManifests: SERVICE,
};
