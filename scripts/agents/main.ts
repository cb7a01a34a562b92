// Installs the real coding agents, and checks them in a sandbox that has no network.
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { postgresBinaries } from '../../cli/src/postgres/binaries.ts';
import { AGENTS, type Agent } from './agents.ts';

const NOBODY = 65534;

const cache = resolve(
  process.env.HANDRAIL_AGENTS_CACHE ||
    join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'handrail', 'agents'),
);

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function isInstalled({ npm }: Agent): boolean {
  const manifest = join(cache, 'node_modules', npm.name, 'package.json');
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === npm.version;
}

function install(agents: Agent[]): void {
  const missing = [
    ...new Set(agents.filter((one) => !isInstalled(one)).map(({ npm }) => `${npm.name}@${npm.version}`)),
  ];
  if (missing.length === 0) return;
  console.log(`Installing ${missing.join(', ')} into ${cache}`);
  mkdirSync(cache, { recursive: true });
  const flags = ['--save-exact', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', ['install', '--prefix', cache, ...flags, ...missing], { cwd: cache, stdio: 'inherit' });
}

/** The arguments of `unshare` that give a command only loopback, and no privileges. */
function isolation(isRoot: boolean): string[] {
  const namespaces = isRoot ? ['--net'] : ['--net', '--map-current-user', '--keep-caps'];
  const user = isRoot ? [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'] : [];
  const dropPrivileges = ['setpriv', ...user, '--inh-caps=-all', '--ambient-caps=-all', '--no-new-privs'];
  return [...namespaces, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...dropPrivileges];
}

const known = AGENTS.map(({ name }) => name);
const asked = process.argv.length > 2 ? process.argv.slice(2) : known;
for (const name of asked)
  if (!known.includes(name)) fail(`There is no agent "${name}". Choose from: ${known.join(', ')}.`);

const isRoot = process.getuid?.() === 0;
const PATH = [dirname(process.execPath), '/usr/bin', '/bin', '/usr/sbin', '/sbin'].join(':');
const isolated = (command: string[], env = {}) =>
  spawnSync('unshare', [...isolation(isRoot), ...command], { env: { PATH, ...env }, stdio: 'inherit' })
    .status === 0;

if (!isolated(['true']))
  fail('This check needs Linux with unshare, setpriv and ip, and either root or user namespaces.');
install(AGENTS.filter(({ name }) => asked.includes(name)));
for (const path of [cache, import.meta.dirname, process.execPath])
  if (!isolated(['test', '-r', path]))
    fail(
      `The agents run as "nobody", who cannot read ${path}. Run this as an ordinary user, or move it. ` +
        'HANDRAIL_AGENTS_CACHE names the folder for the agents.',
    );

const folder = mkdtempSync(join(tmpdir(), 'handrail-agents-'));
if (isRoot) chownSync(folder, NOBODY, NOBODY);
console.log(`Checking in ${folder}, which is kept if it fails`);
const check = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'check.ts')];
const env = { PATH: `${PATH}:${postgresBinaries()}`, HOME: folder, TMPDIR: folder };
if (!isolated([...check, folder, join(cache, 'node_modules/.bin'), ...asked], env)) process.exit(1);
rmSync(folder, { recursive: true });
