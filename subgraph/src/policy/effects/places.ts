import { posix } from 'node:path';
import type { CallContext, Place } from './parts.ts';
import type { Arg } from './program.ts';

/** A folder in which a command may run. It is null when it cannot be told. */
export type Folder = string | null;

/** Stands for the home folder when the host has not named it. */
const SOME_HOME = '/~';
const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/tmp|var\/folders\/[^/]+\/[^/]+\/T)(?=\/|$)/;
const ALWAYS_BUILT =
  /(?:^|\/)(?:node_modules|__pycache__|\.(?:next|nuxt|svelte-kit|turbo|vite|cache|parcel-cache|nyc_output|pytest_cache|mypy_cache|ruff_cache|tox|venv|gradle|coverage|eslintcache|DS_Store))(?:\/|$)|\.(?:pyc|o|class|tsbuildinfo|tmp|egg-info)$/;
const OFTEN_BUILT = /(?:^|\/)(?:dist|build|target|out|coverage|htmlcov|tmp|venv)(?:\/|$)/;
/** A wildcard at the top of the project may stand for any of these folders. */
const SOURCES = /^\*+$|(?:^|\/)(?:src|lib|app|tests?|docs|scripts|internal|pkg|cmd|\.git)(?:\/|$)/;
const NEEDS_TIDYING = /\/\/|(?:^|\/)\.\.?(?:\/|$)|.\/$/;

export const isWithin = (path: string, folder: string): boolean =>
  folder === '/' ||
  (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'));

/** Writes a Windows path or a file URL as a POSIX path. */
const withSlashes = (path: string) =>
  /[\\:]/.test(path)
    ? path
        .replaceAll('\\', '/')
        .replace(/^file:\/\/(?:localhost)?/i, '')
        .replace(/^\/?([a-z]):(?=\/)/i, (_, drive: string) => `/${drive.toLowerCase()}`)
    : path;

const tidy = (path: string) =>
  NEEDS_TIDYING.test(path) ? posix.normalize(path).replace(/(.)\/$/, '$1') : path;

function absolute(path: string | null | undefined): string | null {
  const given = withSlashes(path?.trim() ?? '');
  return given.startsWith('/') ? tidy(given) : null;
}

function isBuildOutput(inProject: string): boolean {
  if (ALWAYS_BUILT.test(inProject)) return true;
  const found = OFTEN_BUILT.exec(inProject);
  return found !== null && !SOURCES.test(inProject.slice(0, found.index));
}

/** Tells where paths lead. With no context the project is `.`, and every absolute path is outside it. */
export class Places {
  readonly project: string;
  readonly cwd: string;
  readonly home: string;
  readonly hasContext: boolean;

  constructor(context: CallContext | null | undefined) {
    const project = absolute(context?.projectDir) ?? absolute(context?.cwd);
    this.hasContext = project !== null;
    this.project = project ?? '.';
    this.cwd = absolute(context?.cwd) ?? this.project;
    this.home = absolute(context?.home) ?? SOME_HOME;
  }

  /** The path that a text names, or null if it depends on a folder that is unknown. */
  resolve(text: string, folder: Folder): string | null {
    const path = withSlashes(text);
    if (path.startsWith('/')) return tidy(path);
    if (/^~(?:\/|$)/.test(path)) return tidy(this.home + path.slice(1));
    if (/^~[a-z_]/i.test(path)) return tidy(`/home/${path.slice(1)}`);
    if (folder === null || path.startsWith('~')) return null;
    return tidy(folder === '.' ? path || '.' : `${folder}/${path}`);
  }

  locate({ text, hidden, glob }: Arg, folder: Folder): { path: string; place: Place } {
    const path = this.resolve(text, folder);
    if (path === null) return { path: tidy(withSlashes(text)), place: 'unknown' };
    const place = this.placeOf(path, glob);
    if (hidden) return { path, place: place === 'outside' && !/^[$`]/.test(text) ? place : 'unknown' };
    // In older shells a glob such as `.?` also matches `..`.
    return { path, place: glob && /(?:^|\/)\.[*?[][^/]{0,8}\//.test(text) ? 'unknown' : place };
  }

  placeOf(path: string, glob = false): Place {
    const inProject = this.inProject(path);
    if (inProject !== null) return isBuildOutput(inProject) ? 'build' : 'project';
    const temporary = this.hasContext ? TEMPORARY.exec(path)?.[0] : undefined;
    if (temporary === undefined || (isWithin(path, this.home) && this.home !== temporary)) return 'outside';
    if (path === temporary) return 'temporary';
    // A project may itself be in the temporary folder, and what holds it is not disposable.
    const fixed = glob ? path.replace(/[*?[].*/s, '') : `${path}/`;
    return `${this.project}/`.startsWith(fixed) || fixed === `${temporary}/` ? 'outside' : 'temporary';
  }

  isInProject(folder: Folder): boolean {
    return folder !== null && this.inProject(folder) !== null;
  }

  isTemporaryRoot(path: string): boolean {
    return TEMPORARY.exec(path)?.[0] === path;
  }

  /** The path holds the home folder or its settings, and so every login that is kept there. */
  holdsLogins(path: string): boolean {
    const folder = path.replace(/\/\*+$/, '') || '/';
    return folder !== this.project && isWithin(`${this.home}/.config`, folder);
  }

  shown(path: string): string {
    return isWithin(path, SOME_HOME) ? path.slice(1) : path;
  }

  /** The path from the project's folder, or null if it is not in the project. */
  inProject(path: string): string | null {
    if (!this.hasContext) return /^(?:\/|\.\.(?:\/|$))/.test(path) ? null : path;
    if (this.project === '/' || !isWithin(path, this.project)) return null;
    // An agent that is started in the home folder does not thereby own the settings that are kept there.
    if (isWithin(this.home, this.project) && path.startsWith(`${this.home}/.`)) return null;
    return path.slice(this.project.length + 1);
  }
}
