import { posix } from 'node:path';
import type { CallContext, CallPart, TouchedPath } from '../effects/parts.ts';
import { isWithin, Places } from '../effects/places.ts';
import { asTexts } from '../field-values.ts';
import { overlapMatcher, pathMatcher } from '../glob.ts';
import {
  cannotBeRead,
  checkFields,
  namesProtected,
  unreadable,
  withExceptions,
  type Bounds,
  type Check,
} from './check.ts';

// Linux takes nothing longer.
const LONGEST_PATH = 4096;
const ALREADY_NORMAL = /^\/?[\w-][\w.-]*(?:\/[\w-][\w.-]*)*$/;

function normalPath(path: string): string {
  if (ALREADY_NORMAL.test(path)) return path;
  const unixLike = path
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^file:\/\//i, '');
  return posix.normalize(unixLike).replace(/(.)\/$/, '$1');
}

// The agent's folder may be unknown, so a relative pattern protects at any depth, and `..` may reach the root.
const anchored = (pattern: string) =>
  pattern.startsWith('/') ? pattern : posix.join('**', pattern.replace(/^(?:~\/|\.\.\/)+/, ''));
function rooted(path: string): string {
  const normal = normalPath(path);
  return normal.startsWith('../') ? normal.replace(/^(?:\.\.\/)+/, '/') : normal;
}
const withContents = (patterns: string[]) =>
  patterns.flatMap((pattern) => [pattern, posix.join(pattern, '**')]);

/** The folders that a pattern names on the way to what it protects. */
function parentsOf(pattern: string): string[] {
  const parents = [];
  for (let parent = posix.dirname(pattern); !/^[*/.]*$/.test(parent); parent = posix.dirname(parent))
    parents.push(parent.replace(/(?:\/\*\*)+$/, ''));
  return parents;
}

const isReadable = (text: string) => text !== '' && text.length <= LONGEST_PATH && !/\p{Cc}/u.test(text);

export function protectedPaths({ fields, values }: Bounds): Check {
  const { patterns, exceptions } = withExceptions(values);
  const globs = patterns.map(normalPath).map(anchored);
  const parents = ['/', ...globs.flatMap(parentsOf)];
  const matches = pathMatcher(withContents(globs));
  const mayMatch = overlapMatcher(withContents(globs));
  const isParent = pathMatcher(parents);
  const mayBeParent = overlapMatcher(parents);
  const isExcepted = pathMatcher(withContents(exceptions.map(normalPath).map(anchored)));
  const isProtected = (path: string) => matches(path) && !isExcepted(path);
  const hasRelative = patterns.some((pattern) => !/^[/~]/.test(pattern));
  const hasHome = patterns.some((pattern) => pattern.startsWith('~'));

  /** The project holds whatever a relative pattern names, and the home folder whatever starts with `~`. */
  function holdsAll(path: string, context: CallContext | null | undefined): boolean {
    const { project, home } = new Places(context);
    const folder = path.replace(/(?:^|\/)\*+$/, '') || '.';
    return (
      (hasRelative && (isWithin(project, folder) || /^\.\.(?:\/\.\.)*$/.test(folder))) ||
      (hasHome && (folder === '~' || isWithin(home, folder)))
    );
  }

  function touches(
    { path: given, glob, access }: TouchedPath,
    context: CallContext | null | undefined,
  ): boolean {
    const path = rooted(given);
    if (isExcepted(path)) return false;
    if (matches(path) || (glob && access !== 'list' && mayMatch(path))) return true;
    if (access !== 'remove' && access !== 'move') return false;
    return isParent(path) || (glob && mayBeParent(path)) || holdsAll(given, context);
  }

  const checkNamed = checkFields(fields, (value, field, call) => {
    const texts = asTexts(value)?.map((text) => text.trim());
    if (!texts?.every(isReadable))
      return unreadable(field, 'a path with no control characters, or a list of them');
    const places = call?.context ? new Places(call.context) : null;
    const isNamed = texts.some((text) => {
      const resolved = places?.resolve(text, places.cwd) ?? text;
      return isProtected(rooted(text)) || (resolved !== text && isProtected(rooted(resolved)));
    });
    return isNamed ? namesProtected(field, 'path') : null;
  });

  const named = new Set(fields.map((field) => field.toLowerCase()));
  const isCovered = ({ field }: CallPart) => named.size === 0 || named.has(field.toLowerCase());
  return (payload, call) => {
    const byName = checkNamed(payload, call);
    if (byName || !call) return byName;
    for (const { field, readable, paths } of call.parts.filter(isCovered)) {
      if (!readable) return cannotBeRead(field);
      if (paths.some((path) => touches(path, call.context))) return namesProtected(field, 'path');
    }
    return null;
  };
}
