import type { Stepper } from '../platform/long-steps.ts';
import type { Caller } from './caller.ts';

/** Whose share of the event loop a caller's work takes. A person's never waits behind an agent's of the same workspace. */
export const stepperOf = (caller: Caller): Stepper =>
  caller.kind === 'key' ? caller : { workspaceId: caller.id, agentId: null, isPerson: true };
