import type { Reach } from '../../callers/caller.ts';
import { ApiError, isCallersError, type ErrorCode } from '../../platform/errors.ts';
import { readPastedFile } from '../../platform/pasted-file.ts';
import { Thread } from '../../platform/threads/thread.ts';
import type { Path, SettingsFile } from './format.ts';
import { lineOf, parseSettings, type Lines } from './parse.ts';
import { printSettings } from './print.ts';
import type { SettingsFileTasks } from './settings-file.thread.ts';

const MAX_KIBIBYTES = 1024;
/** A longer file is parsed and printed off the event loop. */
const SHORT = 32 * 1024;

const thread = new Thread<SettingsFileTasks>('settings-file.thread', import.meta.url);

/** A file with the lines that it was read from. A stored proposal has none. */
export interface Source {
  file: SettingsFile;
  lines?: Lines;
}

const onLine = (line: number, message: string, code: ErrorCode = 'BAD_USER_INPUT') =>
  new ApiError(code, `Line ${line}: ${message}`, { line });

export async function readSource({ workspaceId, agentId }: Reach, typed: string): Promise<Source> {
  const text = readPastedFile(typed, MAX_KIBIBYTES).replaceAll('\u00A0', ' ');
  const parsed =
    text.length > SHORT
      ? await thread.run({ workspaceId, agentId }, 'parseSettings', text)
      : parseSettings(text);
  if ('problem' in parsed) throw onLine(parsed.line, parsed.problem);
  return parsed;
}

export const writeText = async ({ workspaceId, agentId }: Reach, file: SettingsFile): Promise<string> =>
  JSON.stringify(file).length > SHORT
    ? thread.run({ workspaceId, agentId }, 'printSettings', file)
    : printSettings(file);

/** The checks that the mutations share name a field or quote a value, which leads to a line within the entry. */
function blamedPart(value: unknown, message: string): Path | null {
  if (typeof value === 'string') return message.includes(`“${value}”`) ? [] : null;
  if (typeof value !== 'object' || value === null) return null;
  for (const [key, inner] of Object.entries(value)) {
    const below = blamedPart(inner, message);
    if (below) return [key, ...below];
  }
  const named = Object.keys(value).find((key) => message.startsWith(`${key} `));
  return named ? [named] : null;
}

/** Gives an error the line of the part of the file that it is about. */
export function located({ file, lines }: Source, path: Path, error: ApiError): ApiError {
  if (!lines || error.extensions.line) return error;
  const part = path.reduce<unknown>((value, step) => Reflect.get(Object(value) as object, step), file);
  return onLine(
    lineOf(lines, [...path, ...(blamedPart(part, error.message) ?? [])]),
    error.message,
    error.code,
  );
}

/** Runs a check of one part of the file. */
export function at<T>(source: Source, path: Path, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw isCallersError(error) ? located(source, path, error) : error;
  }
}
