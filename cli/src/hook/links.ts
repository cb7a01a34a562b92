import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** Linux gives up at the same count. */
const MOST_LINKS = 40;
const LONGEST_PATH = 4096;

/** The gate knows an agent's settings by these names, and people often make them links into a repository. */
const SETTINGS = `.claude .claude/settings.json .claude/settings.local.json .claude.json .mcp.json
  .codex .codex/hooks.json .codex/config.toml .gemini .gemini/settings.json .opencode opencode.json
  .config/opencode .config/opencode/plugin .config/opencode/opencode.json .config/handrail`.split(/\s+/);

/** Joins without tidying, because `..` after a link leads to the parent of its target. */
const under = (folder: string, path: string) => (isAbsolute(path) ? path : folder + sep + path);

function attempt(read: () => string | undefined): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The file that a path would reach. It need not exist yet, and writing through a dangling link creates its target. */
export function realPath(path: string, budget = { links: MOST_LINKS }): string {
  const existing = attempt(() => realpathSync.native(path));
  if (existing !== undefined || dirname(path) === path) return existing ?? path;
  const folder = realPath(dirname(path), budget);
  const file = join(folder, basename(path));
  const target = attempt(() => readlinkSync(file));
  if (target === undefined) return file;
  if (budget.links-- === 0) throw new Error(`${file} leads through a loop of symbolic links.`);
  return realPath(under(folder, target), budget);
}

export function isWithin(path: string, folder: string): boolean {
  const rest = relative(folder, path);
  return rest.split(sep)[0] !== '..' && !isAbsolute(rest);
}

export const foldersFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersFrom(dirname(folder))];

/** The settings in a folder that are really kept somewhere else. */
function linkedSettings(folder: string): { name: string; real: string }[] {
  const realFolder = realPath(folder);
  return SETTINGS.flatMap((setting) => {
    const name = join(folder, setting);
    const real = attempt(() => lstatSync(name, { throwIfNoEntry: false }) && realPath(name));
    return real === undefined || real === join(realFolder, setting) ? [] : [{ name, real }];
  });
}

/** Follows symbolic links for one call. */
export class Links {
  #settings: ReturnType<typeof linkedSettings> | undefined;

  constructor(
    private readonly cwd: string,
    private readonly projectDir: string,
  ) {}

  /** The folder in which a command runs. */
  folder(workdir: string): string {
    return this.#follow(resolve(this.cwd, workdir));
  }

  /** Where a path, or another reading of it, leads, if that is not where it seems to, and the settings that lead there. */
  targets(given: string, readings: string[] = []): string[] {
    if (given.length > LONGEST_PATH) throw new Error(`A path may have at most ${LONGEST_PATH} characters.`);
    const absolute = (path: string) =>
      under(
        this.cwd,
        path.replace(/^~(?=\/|$)/, () => homedir()),
      );
    // Some agents tidy a path before they open it, and others leave that to the system.
    const opened = [given, given.trim(), ...readings].map(absolute).flatMap((path) => [path, resolve(path)]);
    const found = new Set(
      [...new Set(opened)].flatMap((path) => [this.#follow(path), ...this.#asSettings(path)]),
    );
    found.delete(resolve(absolute(given)));
    return [...found];
  }

  #asSettings(path: string): string[] {
    this.#settings ??= [this.projectDir, homedir()].flatMap(linkedSettings);
    return this.#settings.flatMap(({ name, real }) => {
      const file = realPath(path);
      return isWithin(file, real) ? [join(name, relative(real, file))] : [];
    });
  }

  /** The project and the home folder may themselves be reached through links, and keep the names that the gate is told. */
  #follow(path: string): string {
    const real = realPath(path);
    for (const root of [this.projectDir, homedir()]) {
      const realRoot = realPath(root);
      if (isWithin(real, realRoot)) return join(root, relative(realRoot, real));
    }
    return real;
  }
}
