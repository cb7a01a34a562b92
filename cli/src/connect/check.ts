import { oneLine } from '../terminal.ts';

/** A `fault` or a `todo` means that the agent may not be gated. A `todo` is a step that only the person can take. */
export interface Check {
  state: 'ok' | 'note' | 'todo' | 'fault';
  text: string;
}

export const ok = (text: string): Check => ({ state: 'ok', text });
export const note = (text: string): Check => ({ state: 'note', text });
export const todo = (text: string): Check => ({ state: 'todo', text });
export const fault = (text: string): Check => ({ state: 'fault', text });

export const anyIs = (checks: Check[], ...states: Check['state'][]): boolean =>
  checks.some(({ state }) => states.includes(state));

const LABELS = { ok: 'ok', note: 'note', todo: 'TO DO', fault: 'FAULT' };
const ORDER = Object.keys(LABELS);

/** What needs the person comes last, where a terminal leaves it in sight. */
export const checkLines = (checks: Check[]): string[] =>
  checks
    .toSorted((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state))
    .map(({ state, text }) => `  ${LABELS[state].padEnd(5)}  ${oneLine(text)}`);
