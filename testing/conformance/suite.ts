import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { condaPrefix, which } from '../../cli/src/programs/program.ts';

const PACKAGE = '@modelcontextprotocol/conformance';

/** Both releases of the suite need Node 22. */
function node22(): string {
  if (Number.parseInt(process.versions.node) >= 22) return process.execPath;
  const prefix = condaPrefix('nodejs-22');
  const node = join(prefix, 'bin/node');
  if (existsSync(node)) return node;
  const conda = which('micromamba') ?? which('mamba') ?? which('conda');
  if (!conda) throw new Error('The suite needs Node 22. Run this check with it, or install micromamba.');
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  execFileSync(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, 'nodejs=22']);
  return node;
}

function installed(version: string): string {
  const prefix = condaPrefix(`mcp-conformance-${version}`);
  const program = join(prefix, 'node_modules', PACKAGE, 'dist/index.js');
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!existsSync(program))
    execFileSync('npm', ['install', '--prefix', prefix, ...flags, `${PACKAGE}@${version}`]);
  return program;
}

/** The scenarios that count for a revision, if this release of the suite lists them. */
export function requiredScenarios(version: string, revision: string): string[] {
  const text = readFileSync(join(installed(version), `../../requirements/${revision}.yaml`), 'utf8');
  return /^server:\n((?: {2}- .*\n)+)/m.exec(text)![1]!.match(/\w[\w-]*/g)!;
}

/** Runs the suite, and gives each scenario's complaints. A warning counts as one. */
export async function runSuite(
  version: string,
  url: string,
  options: string[],
): Promise<Map<string, string[]>> {
  const folder = mkdtempSync(join(tmpdir(), 'handrail-conformance-'));
  const args = [installed(version), 'server', '--url', url, '--output-dir', folder, ...options];
  await once(spawn(node22(), args, { cwd: folder, stdio: 'ignore' }), 'close');
  const complaints = new Map<string, string[]>();
  for (const entry of readdirSync(folder)) {
    const scenario = /^server-(.*)-\d{4}-\d\d-\d\dT/.exec(entry)?.[1];
    const file = join(folder, entry, 'checks.json');
    if (!scenario || !existsSync(file)) continue;
    const checks: { id: string; status: string; errorMessage?: string }[] = JSON.parse(
      readFileSync(file, 'utf8'),
    );
    const missed = checks.filter(({ status }) => status === 'FAILURE' || status === 'WARNING');
    const said = missed.map(({ id, status, errorMessage }) => `${status} ${id}: ${errorMessage}`);
    const proven = checks.some(({ status }) => status === 'SUCCESS');
    complaints.set(scenario, proven || said.length > 0 ? said : ['Nothing was checked.']);
  }
  rmSync(folder, { recursive: true });
  return complaints;
}
