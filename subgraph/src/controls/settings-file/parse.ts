import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { settingsFile, type Path, type SettingsFile } from './format.ts';

/** The line of each key and list item, by its path joined with slashes. */
export type Lines = Map<string, number>;

type Parsed = { file: SettingsFile; lines: Lines } | { line: number; problem: string };

const NEEDS_QUOTES = 'Put quotes around a value that starts with *, ! or &.';
const MAX_DEPTH = 8;

/** The line of a part or, if it is missing, of what should hold it. */
export const lineOf = (lines: Lines, path: Path): number =>
  lines.get(path.join('/')) ?? (path.length > 0 ? lineOf(lines, path.slice(0, -1)) : 1);

class Flaw extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

/** Notes where each part starts, and refuses what YAML would read otherwise than its writer may have meant. */
function survey(node: unknown, path: Path, note: (path: Path, offset: number) => void): void {
  if (!isNode(node)) return;
  const start = node.range![0];
  if (isAlias(node) || node.anchor || node.tag)
    throw new Flaw(start, `A settings file takes no aliases, anchors or tags. ${NEEDS_QUOTES}`);
  if (path.length > MAX_DEPTH) throw new Flaw(start, 'This is nested more deeply than any setting.');
  if (isScalar(node) && typeof node.value === 'number' && /^[1-9]\d{0,2}\.\d\d0$/.test(node.source!))
    throw new Flaw(
      start,
      `${node.source} could mean ${node.value} or ${node.source!.replace('.', '')}. Write one of those.`,
    );
  if (isSeq(node)) {
    for (const [index, item] of node.items.entries()) {
      note([...path, index], isNode(item) ? item.range![0] : start);
      survey(item, [...path, index], note);
    }
  }
  if (!isMap(node)) return;
  const seen = new Set<string>();
  for (const { key, value } of node.items) {
    if (!isScalar(key))
      throw new Flaw(isNode(key) ? key.range![0] : start, `A key must be a word. ${NEEDS_QUOTES}`);
    const name = String(key.value);
    if (seen.has(name)) throw new Flaw(key.range![0], `${name.slice(0, 60)} is given twice.`);
    seen.add(name);
    note([...path, name], key.range![0]);
    survey(value, [...path, name], note);
  }
}

function problemOf(issues: z.core.$ZodIssue[], lines: Lines): Parsed {
  // A misspelt key also leaves the right one missing, and is the more useful of the two to hear of.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path;
  const name = path.findLast((step) => typeof step === 'string')?.slice(0, 60) ?? 'The file';
  const line = lineOf(lines, path);
  if (path.length === 0 || lines.has(path.join('/'))) return { line, problem: `${name} ${issue.message}.` };
  if (path.length > 1) return { line, problem: `${name} is missing here. It ${issue.message}.` };
  return {
    line,
    problem: `The file has no ${name}. Every section must be there, even an empty one. Start from "handrail config export".`,
  };
}

export function parseSettings(text: string): Parsed {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(text, {
    lineCounter,
    schema: 'core',
    uniqueKeys: false,
    prettyErrors: false,
  });
  const lines: Lines = new Map();
  try {
    const [error] = [...document.errors, ...document.warnings];
    if (error?.code === 'MULTIPLE_DOCS') throw new Flaw(error.pos[0], 'A second YAML document starts here.');
    if (error) {
      const hint = /TAG|ALIAS/.test(error.code) ? ` ${NEEDS_QUOTES}` : '';
      throw new Flaw(error.pos[0], `This is not valid YAML. ${error.message.slice(0, 200)}.${hint}`);
    }
    survey(document.contents, [], (path, offset) => lines.set(path.join('/'), lineAt(offset)));
  } catch (error) {
    if (error instanceof Flaw) return { line: lineAt(error.offset), problem: error.message };
    throw error;
  }
  const parsed = settingsFile.safeParse(document.toJS());
  return parsed.success ? { file: parsed.data, lines } : problemOf(parsed.error.issues, lines);
}
