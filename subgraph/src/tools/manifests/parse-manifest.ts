import { parseDocument } from 'yaml';
import { z } from 'zod';
import { badInput } from '../../platform/errors.ts';
import { readList, readName } from '../../platform/input.ts';
import { readPastedFile } from '../../platform/pasted-file.ts';
import type { ToolEntry } from '../../policy/classification.ts';
import { readToolNames } from '../../policy/typed-values.ts';
import { readEntries } from '../../settings/typed-input.ts';
import { readRoles } from './argument-roles.ts';
import { categoryField, costField, only } from './fields.ts';

export const MAX_MANIFEST_NAME = 60;
export const MAX_MANIFEST_TOOLS = 1000;

const argument = z.string("must be an argument's name").nullish();
const argumentList = z
  .preprocess(
    (value) => (typeof value === 'string' ? [value] : value),
    z.array(z.string("must be an argument's name"), "must be a list of arguments' names"),
  )
  .nullish();

const entry = z.preprocess(
  (value) => (typeof value === 'string' ? { category: value } : value),
  z.strictObject(
    {
      category: categoryField,
      cost: costField,
      shell: argument,
      powershell: argument,
      reads: argumentList,
      writes: argumentList,
      moves: argumentList,
      patch: argument,
      search: argument,
      workdir: argument,
    },
    only('category, cost, shell, powershell, reads, writes, moves, patch, search and workdir'),
  ),
);

const manifest = z.strictObject(
  {
    name: z.string('must be text').nullish(),
    description: z.string('must be text').nullish(),
    tools: z.record(z.string(), entry, 'must give each tool a category, as in "read_file: read.internal"'),
  },
  only('name, description and tools'),
);

const rejected = (why: string) => badInput(`The manifest was rejected, and nothing has changed: ${why}`);

function readYaml(text: string): unknown {
  try {
    const document = parseDocument(text, { merge: true });
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    const [why] = (error as Error).message.split(/:?\n/);
    const hint = /^ *\*/m.test(text) ? ' A glob that starts with * needs quotes.' : '';
    throw rejected(`it is not valid YAML or JSON. ${why}.${hint}`);
  }
}

/** YAML or JSON. One fault rejects all of it. */
export function parseManifest(text: string): { name: string | null; entries: ToolEntry[] } {
  // JSON files often have comment lines, which YAML spells with #.
  const source = readPastedFile(text, 256)
    .replaceAll('\u00A0', ' ')
    .replace(/^ *\/\//gm, '#');
  const parsed = manifest.safeParse(readYaml(source));
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]!;
    throw rejected(`${path.join('.') || 'it'} ${message}.`);
  }
  const { name, tools } = parsed.data;
  const entries = readList(Object.entries(tools), 'tools', MAX_MANIFEST_TOOLS).flatMap(
    ([typed, { category, cost, ...declared }]) => {
      const roles = readRoles(declared, `tools.${typed}`);
      return readEntries(readToolNames, [typed], 'tools').map((pattern) => ({
        pattern,
        category,
        cost: cost ?? 0,
        ...(roles && { roles }),
      }));
    },
  );
  readList(entries, 'tools', MAX_MANIFEST_TOOLS);
  if (entries.length === 0) throw rejected('it names no tools.');
  return { name: name?.trim() ? readName(name, 'name', MAX_MANIFEST_NAME) : null, entries };
}
