// Each agent's search tool has its own options, and ignores those of the others.
import { fieldValues } from '../field-values.ts';

/** The arguments of one call. An option that makes a search safer counts only as the tool spells it. */
interface Given {
  /** The value under this very spelling. */
  exactly: (name: string) => unknown;
  /** The values under every spelling. */
  anyhow: (name: string) => unknown[];
}

export interface SearchOptions {
  namesOnly?: boolean;
  ignoresCase?: boolean;
  type?: unknown;
  /** The argument that holds a glob, and never a folder. */
  globField?: string;
  /** That argument may hold several globs. */
  splitsGlobs?: boolean;
}

/** Names are compared exactly: `Grep` is Claude Code's, `grep_search` is Gemini CLI's, and `grep` is opencode's. */
const TOOLS = new Map<string, (given: Given) => SearchOptions>([
  [
    'Grep',
    ({ exactly, anyhow }) => ({
      namesOnly: anyhow('output_mode').every((mode) => mode === 'files_with_matches' || mode === 'count'),
      ignoresCase: anyhow('-i').some((value) => value !== false),
      type: exactly('type'),
      globField: 'glob',
      splitsGlobs: true,
    }),
  ],
  [
    'grep_search',
    ({ exactly }) => ({
      namesOnly: exactly('names_only') === true,
      ignoresCase: exactly('case_sensitive') !== true,
      globField: 'include_pattern',
    }),
  ],
  ['grep', () => ({ globField: 'include' })],
]);

function argumentsOf(payload: unknown): Given {
  const anyhow = (name: string) => fieldValues(name)(payload).filter((value) => value !== undefined);
  const exactly = (name: string) =>
    anyhow(name).length === 1 ? (payload as Record<string, unknown>)[name] : undefined;
  return { exactly, anyhow };
}

/** A tool that is not listed has no options, and always prints lines. */
export const searchOptionsOf = (tool: string, payload: unknown): SearchOptions =>
  TOOLS.get(tool)?.(argumentsOf(payload)) ?? {};

/** Whether an argument is given under another spelling, which the tool may ignore. */
export function isMisspelt(field: string, payload: unknown): boolean {
  const { exactly, anyhow } = argumentsOf(payload);
  return !field.includes('.') && anyhow(field).length > 0 && exactly(field) === undefined;
}
