import { asTexts, fieldValues } from '../field-values.ts';
import { readCommand } from './command.ts';
import { SEARCHES_FOR_CREDENTIALS } from './families/credential-search.ts';
import { Notebook, PastLimit, type Site } from './notebook.ts';
import type { Access, AddedCategory, ArgumentRoles, CallContext, CallPart, CallReading } from './parts.ts';
import { patchedFiles } from './patches.ts';
import { Places, type Folder } from './places.ts';
import { administers, exposes, unusual } from './program.ts';
import { patternsForSecrets, textsAt } from './search-tool.ts';
import { sensitivityOf } from './sensitive-paths.ts';
import { ShellWalk } from './shell.ts';

/** Linux takes no longer argument. */
export const LONGEST_COMMAND = 128 * 1024;
const LONGEST_PATH = 4096;

// What is past a limit could be anything, and padding must not be a way around a category.
const PAST_LIMIT = administers('is too long or too deeply nested to read');

const siteOf = (text: string, folder: Folder, span: Site['span'] = null): Site => ({
  text,
  span,
  folders: [folder],
  fallbacks: [],
  remote: false,
  disguised: false,
  wrapper: null,
  pipedFrom: null,
  input: null,
});

function readShell(field: string, value: unknown, places: Places, folder: Folder): CallPart[] {
  const words = asTexts(value);
  const text = words?.join(' ') ?? '';
  const notebook = new Notebook(field, places, text.length);
  const site = siteOf(text, folder, typeof value === 'string' ? { start: 0, end: text.length } : null);
  const walk = new ShellWalk(notebook, site);
  try {
    if (text.length > LONGEST_COMMAND) throw new PastLimit();
    if (!words) notebook.unreadable(site, unusual(`has no command in ${field}`));
    else if (words.length === 1) walk.read(text, typeof value === 'string');
    else
      readCommand(
        walk,
        words.map((word) => ({ text: word })),
        site,
      );
    // Shells drop a NUL or stop at it, so the text may not be what runs.
    if (text.includes('\0')) notebook.unreadable(site, administers('holds a NUL character'));
  } catch (error) {
    if (!(error instanceof PastLimit || error instanceof RangeError)) throw error;
    notebook.unreadable(site, PAST_LIMIT);
  }
  if (notebook.parts.length === 0) notebook.open(site).inert = true;
  return notebook.parts;
}

function readPath(notebook: Notebook, given: string, access: Access, site: Site): void {
  const text = given.trim().replace(/^\$(?:HOME|\{HOME\})(?=\/|$)/, '~');
  if (text.length > LONGEST_PATH) return notebook.unreadable(site, PAST_LIMIT);
  if (text.includes('\0')) return notebook.unreadable(site, administers('holds a NUL character'));
  const glob = access === 'search' && /[*?{]/.test(text);
  const { path, place } = notebook.places.locate({ text, glob }, site.folders[0] ?? null);
  // With no context, nothing says that a file tool's absolute path is outside the project.
  const isPlaced = notebook.places.hasContext || place !== 'outside' || text.startsWith('~');
  const part = notebook.open(site);
  notebook.record(part, { path, glob, access, place: isPlaced ? place : 'unknown' });
  // A search tool may take several globs in one text, with spaces or commas between them.
  if (access !== 'search' || !/[\s,]/.test(text)) return;
  for (const piece of text.split(/[\s,]+/)) {
    const sensitivity = sensitivityOf(piece, true);
    if (sensitivity?.secret) notebook.add(part, exposes(`reads ${sensitivity.noun}`));
  }
}

function readPaths(
  field: string,
  values: unknown[],
  access: Access,
  places: Places,
  folder: Folder,
): CallPart[] {
  const notebook = new Notebook(field, places, null);
  for (const value of values.flat()) {
    if (typeof value === 'string') readPath(notebook, value, access, siteOf(value, folder));
    else if (value !== undefined && value !== null)
      notebook.unreadable(siteOf('', folder), unusual(`has something other than a path in ${field}`));
  }
  return notebook.parts;
}

function readPatch(field: string, value: unknown, places: Places, folder: Folder): CallPart[] {
  const notebook = new Notebook(field, places, null);
  const files = typeof value === 'string' ? patchedFiles(value) : [];
  for (const { path, access, line, start } of files)
    readPath(notebook, path, access, siteOf(line, folder, { start, end: start + line.length }));
  if (files.length === 0)
    notebook.unreadable(siteOf('', folder), unusual(`has no patch that can be read in ${field}`));
  return notebook.parts;
}

function readSearch(field: string, patterns: string[], places: Places, folder: Folder): CallPart[] {
  const notebook = new Notebook(field, places, null);
  for (const pattern of patterns)
    notebook.add(notebook.open(siteOf(pattern, folder)), SEARCHES_FOR_CREDENTIALS);
  return notebook.parts;
}

function workingFolder(values: unknown[], places: Places): Folder {
  const given = values.filter((value) => value !== undefined && value !== null && value !== '');
  if (given.length === 0) return places.cwd;
  const [path] = given;
  return given.length === 1 && typeof path === 'string' && path.length <= LONGEST_PATH
    ? places.resolve(path.trim(), places.cwd)
    : null;
}

/** Reads what a call's arguments do. It has no parts if the tool declares no roles. `tool` tells a search's options. */
export function readCall(
  roles: ArgumentRoles,
  payload: unknown,
  context?: CallContext | null,
  tool = '',
): CallReading {
  const { shell, patch, search, workdir } = roles;
  const places = new Places(context);
  const at = (field: string) => fieldValues(field)(payload);
  const folder = workingFolder(workdir ? at(workdir) : [], places);
  const paths = (fields: readonly string[] | null | undefined, access: Access) =>
    (fields ?? []).flatMap((field) => readPaths(field, at(field), access, places, folder));

  let parts = [
    ...(shell ? at(shell).flatMap((value) => readShell(shell, value, places, folder)) : []),
    ...(patch ? at(patch).flatMap((value) => readPatch(patch, value, places, folder)) : []),
    ...paths(roles.reads, 'search'),
    ...paths(roles.moves, 'move'),
    ...paths(roles.writes, 'write'),
  ];
  // A search that names no path reads the folder in which it runs.
  if (parts.length === 0 && roles.reads?.[0] && !roles.writes?.length)
    parts = readPaths(roles.reads[0], ['.'], 'search', places, folder);
  if (search) {
    const patterns = textsAt(search, payload);
    const hunting = patternsForSecrets({ tool, payload, reads: roles.reads ?? [], patterns }, places, folder);
    parts = parts.concat(readSearch(search, hunting, places, folder));
    for (const part of parts) part.searchesFor = patterns;
  }

  const categories = new Set<AddedCategory>();
  for (const { effects } of parts) for (const { category } of effects) if (category) categories.add(category);
  return {
    parts,
    categories: [...categories],
    everyday: parts.length > 0 && parts.every(({ everyday }) => everyday),
  };
}
