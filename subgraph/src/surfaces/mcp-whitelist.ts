import type { FieldTool } from './operations.ts';

export const WAIT_TOOL = 'handrail_wait_for_hold';

const HOLD = 'id tool category state summary decisionNote mayAskAgain staleReason heldAt expiresAt reviewUrl';
const HOLD_IN_FULL = `${HOLD} connectionId edited result error decryptionProblem`;
const REFUSAL = 'createdAt outcome rail reason tool category summary heldAction { id state }';

/** Handrail's own MCP tools. The key says which agent is asking, so no tool takes an agent's id. */
export const MCP_WHITELIST: readonly FieldTool[] = [
  {
    name: 'handrail_read_ladder',
    field: 'resolvedLadder',
    omitArgs: ['agentId'],
    select: 'entries { category rung decidedBy }',
    description:
      'How far you are trusted with each kind of work. AUTO goes ahead, ASK and DRAFT wait for a person, and OFF is refused.',
  },
  {
    name: 'handrail_list_pauses',
    field: 'activePauses',
    select: 'scope scopeId unverified reason pausedAt',
    description: 'The pauses in force, and why. An empty list means that nothing is paused.',
  },
  {
    name: 'handrail_list_holds',
    field: 'heldActions',
    omitArgs: ['agentId'],
    select: `nextCursor items { ${HOLD} }`,
    description: 'Your actions that were held for a person, newest first.',
  },
  {
    name: 'handrail_read_hold',
    field: 'heldAction',
    select: `${HOLD_IN_FULL} payload`,
    description: 'One of your held actions, with its payload as approved and its result once it has run.',
  },
  {
    name: WAIT_TOOL,
    field: 'heldActionChanged',
    select: HOLD_IN_FULL,
    description:
      'Waits until a held action has been decided and, if Handrail performs it, has run. When the time is up it answers with the state so far, and you may wait again.',
  },
  {
    name: 'handrail_list_refusals',
    field: 'refusals',
    omitArgs: ['filter.agentId'],
    select: `nextCursor items { ${REFUSAL} } groups { collapseKey count latest { ${REFUSAL} } }`,
    description: 'Your calls that were refused or held, newest first, each with the rail and the reason.',
  },
  {
    name: 'handrail_ask_owner',
    field: 'raiseEscalation',
    omitArgs: ['agentId'],
    select: 'id summary count',
    description:
      'Asks an owner for something that you may not do yourself, in 500 characters at most. It grants nothing. The answer comes with your next tool call, and is in handrail_list_questions.',
  },
  {
    name: 'handrail_list_questions',
    field: 'escalations',
    omitArgs: ['agentId'],
    select: 'nextCursor items { id kind summary lastRaisedAt resolvedAt answer }',
    description: 'What owners were asked by you or about you, with their answers.',
  },
];
