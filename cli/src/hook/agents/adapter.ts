import type { HookEvent } from '../event.ts';
import type { Gate } from '../gate.ts';

/** Translates between the gate and an agent that starts its hooks as commands. */
export interface Adapter {
  /** The event that comes before a call. */
  beforeEvent: string;
  /** Gives what to print for the agent, if anything. To stop the call, it throws the reason. */
  answer(event: HookEvent, gate: Gate): Promise<object | void>;
}
