import type { FieldTool } from './operations.ts';

/** A human-only mutation, which the assistant and the command palette offer as a link to its dialog. */
export interface DialogEntry {
  name: string;
  field: string;
  requiresConfirmation: true;
  /**
   * Each `{name}` in the link is one of the field's arguments. Nothing else can be filled in, so a model cannot
   * supply a confirmation.
   */
  link: string;
  /** The only values that the assistant may give these arguments. */
  onlyArgs?: Record<string, readonly string[]>;
}

export type AssistantEntry = (FieldTool & { requiresConfirmation?: false }) | DialogEntry;

const PAUSE = 'scope scopeId paused unverified reason pausedAt pausedBy { name } refusedStarts stillRunning';
const HOLD = 'id agentId tool category rung state summary staleReason heldAt expiresAt decisionNote error';
const REFUSAL = 'createdAt outcome rail reason agentId tool category summary heldAction { id state }';
/** With any other scope, the link would open the dialog of a different mutation. */
const NARROW = { scope: ['AGENT', 'MISSION', 'RUN'] };
const page = (fields: string) => `nextCursor items { ${fields} }`;

const read = (name: string, field: string, select: string): AssistantEntry => ({ name, field, select });

const dialog = (
  name: string,
  field: string,
  link: string,
  onlyArgs?: DialogEntry['onlyArgs'],
): AssistantEntry => ({
  name,
  field,
  link,
  onlyArgs,
  requiresConfirmation: true,
});

export const ASSISTANT_ENTRIES: readonly AssistantEntry[] = [
  read(
    'read_overview',
    'safetyOverview',
    'waiting approved unknown openEscalations heldToday refusedToday runningRuns parkedRuns agents pause { paused } safeMode { active }',
  ),
  read('list_refusals', 'refusals', `groups { collapseKey count latest { ${REFUSAL} } } ${page(REFUSAL)}`),
  read('count_refusals', 'refusalCounts', 'day rail count holds'),
  read('list_held_actions', 'heldActions', page(HOLD)),
  read(
    'read_held_action',
    'heldAction',
    `${HOLD} destination edited decidedBy { name } payload decryptionProblem`,
  ),
  read('list_escalations', 'escalations', page('id kind agentId tool summary count lastRaisedAt answer')),
  read('list_pauses', 'activePauses', PAUSE),
  read('read_ladder', 'resolvedLadder', 'agentId entries { category rung ceiling decidedBy }'),
  read('list_categories', 'actionCategories', 'category name covers defaultRung ceiling draftable'),
  read(
    'read_readiness',
    'ladderReadiness',
    'category ready answered approvedUnedited edited rejected withdrawn',
  ),
  read('preview_rung', 'rungPreview', 'wouldProceed wouldWait wouldBeRefused overruledCount'),
  read('list_agents', 'gatedAgents', 'id name paused requireApproval grants { allow deny }'),
  read('list_runs', 'gatedRuns', page('id agentId missionId state startedAt endedAt')),
  read('list_receipts', 'actionReceipts', page('createdAt agentId runId tool category cost held')),
  read('list_activity', 'safetyActivity', page('createdAt kind actor { name } summary note')),
  read('list_caps', 'spendCaps', 'agentId category unit period limit used resetsAt'),
  read('list_rules', 'safetyRules', 'name kind effect tools category field values maxAmount'),
  read(
    'list_permissions',
    'standingPermissions',
    'agentId preset command tool runId expiresAt maxUses uses active',
  ),
  read('list_classifications', 'toolClassifications', 'pattern category cost'),
  read('read_settings', 'safetySettings', 'name unclassifiedTools undoDelaySeconds grants { allow deny }'),

  dialog('pause_workspace', 'pauseWorkspace', '?control=pause&reason={reason}'),
  dialog('resume_workspace', 'resumeWorkspace', '?control=resume'),
  dialog('pause_scope', 'pauseScope', '?control=pause&scope={scope}&scopeId={id}&reason={reason}', NARROW),
  dialog('resume_scope', 'resumeScope', '?control=resume&scope={scope}&scopeId={id}', NARROW),
  dialog('cancel_in_flight', 'cancelInFlight', '?control=cancel-in-flight'),
  dialog('approve_held_action', 'approveHeldAction', '/inbox?held={id}&dialog=approve'),
  dialog('reject_held_action', 'rejectHeldAction', '/inbox?held={id}&dialog=reject&reason={reason}'),
  dialog('withdraw_approval', 'withdrawHeldAction', '/inbox?held={id}&dialog=withdraw'),
  dialog('settle_held_action', 'settleHeldAction', '/inbox?held={id}&dialog=settle'),
  dialog('answer_escalation', 'resolveEscalation', '/inbox?escalation={id}'),
  dialog('set_rung', 'setRung', '/ladder?category={category}&rung={rung}&agent={agentId}&note={note}'),
  dialog('clear_rung', 'clearRung', '/ladder?category={category}&rung=inherit&agent={agentId}'),
];

export const DIALOG_ENTRIES = ASSISTANT_ENTRIES.filter((entry) => entry.requiresConfirmation === true);
