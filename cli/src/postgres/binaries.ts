import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { condaPrefix, isExecutable, pathDirectories } from '../programs/program.ts';
import { requireProgram } from '../programs/require-program.ts';

const OLDEST_SUPPORTED = 15;
const INSTALLED_BY_DEFAULT = 17;

/** Debian, Homebrew and Postgres.app keep each version in a folder of its own, off the PATH. */
const VERSIONED_PLACES = [
  '/usr/lib/postgresql',
  '/opt/homebrew/opt',
  '/usr/local/opt',
  '/Applications/Postgres.app/Contents/Versions',
];

/** The folder with `postgres` and `initdb`. Existing data opens only with the major version that made it. */
export function postgresBinaries(dataVersion?: number): string {
  const fits = (major: number) => (dataVersion ? major === dataVersion : major >= OLDEST_SUPPORTED);
  const wanted = dataVersion ?? INSTALLED_BY_DEFAULT;
  return requireProgram({
    title: dataVersion ? `PostgreSQL ${dataVersion}` : `PostgreSQL ${OLDEST_SUPPORTED} or later`,
    find: () =>
      candidates(['postgres', 'initdb']).find((directory) => fits(majorVersion(join(directory, 'postgres')))),
    conda: { name: `postgresql-${wanted}`, spec: `postgresql=${wanted}` },
    debian: dataVersion ? `postgresql-${dataVersion}` : 'postgresql',
    homebrew: `postgresql@${wanted}`,
    otherwise: 'Install it from https://www.postgresql.org/download/, or set DATABASE_URL.',
  });
}

/** The latest major version on this machine, or 0 if there is none. */
export function newestInstalled(): number {
  const versions = candidates(['postgres', 'initdb']).map((directory) =>
    majorVersion(join(directory, 'postgres')),
  );
  return Math.max(0, ...versions.filter(Boolean));
}

/** Where an upgrade goes unless told otherwise. A version is installed only if the machine has no second one to offer. */
export const upgradeTarget = (from: number): number => {
  const newest = newestInstalled();
  return newest > from ? newest : INSTALLED_BY_DEFAULT;
};

/** The folder with `pg_dump`, `pg_restore` and `psql`. Another major version's may write what the server cannot read. */
export function clientBinaries(major: number): string {
  return requireProgram({
    title: `pg_dump ${major}`,
    find: () =>
      candidates(['pg_dump', 'pg_restore', 'psql']).find(
        (directory) => majorVersion(join(directory, 'pg_dump')) === major,
      ),
    conda: { name: `postgresql-${major}`, spec: `postgresql=${major}` },
    debian: `postgresql-client-${major}`,
    homebrew: `postgresql@${major}`,
    otherwise: 'Install it from https://www.postgresql.org/download/.',
  });
}

function candidates(commands: string[]): string[] {
  const versioned = [...VERSIONED_PLACES, condaPrefix('')]
    .filter((place) => existsSync(place))
    .flatMap((place) => readdirSync(place).map((name) => join(place, name, 'bin')));
  return [...pathDirectories(), ...versioned].filter((directory) =>
    commands.every((command) => isExecutable(join(directory, command))),
  );
}

function majorVersion(program: string): number {
  const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  return Number(/\(PostgreSQL\) (\d+)/.exec(stdout)?.[1]);
}
