import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { REGISTRATIONS } from '@handrail/cli/hook-registration';
import { median, pairedRounds, ratios, spread, timeEach, type Options, type Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

const SCRIPT = fileURLToPath(new URL('../../dist/hook.js', import.meta.url));

/** Times the commands that `handrail connect` registers, started through a shell as an agent starts them. */
export async function hook(stage: Stage, { rounds }: Options): Promise<Row[]> {
  const handrail = await stage.handrail();
  const { owner, agent } = await handrail.workspace();
  await owner.gql('mutation { acceptToolManifest(input: { shipped: "claude-code" }) { name } }');
  const home = await mkdtemp(join(tmpdir(), 'handrail-bench-'));
  stage.defer(() => rm(home, { recursive: true }));
  const keyFile = join(home, 'claude-code.json');
  await writeFile(keyFile, JSON.stringify({ url: handrail.url, key: (await agent()).key }), { mode: 0o600 });
  const script = join(home, 'claude-code-hook.cjs');
  await copyFile(SCRIPT, script);

  const registration = REGISTRATIONS['claude-code'];
  if (registration.kind !== 'settings') throw new Error('Claude Code has no hook commands.');
  const entries = registration.entries({ node: process.execPath, script, keyFile });
  const call = { session_id: 'bench', cwd: home, tool_name: 'Read', tool_input: { file_path: 'a.txt' } };
  async function run(command: string, event: object) {
    const child = spawn('/bin/sh', ['-c', command], {
      env: { HOME: home },
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    child.stdin.on('error', () => {}).end(JSON.stringify(event));
    const [code] = await once(child, 'exit');
    if (code !== 0) throw new Error(`${command} exited with ${code}.`);
  }
  const fire = (name: string) =>
    run(entries[name]![0]!.hooks[0]!.command, {
      ...call,
      hook_event_name: name,
      tool_use_id: 'call',
    });
  const timed = (work: () => Promise<void>) => async () => (await timeEach(1, work))[0]!;

  // Each call is a round of its own, since the time that a process takes to start drifts quickly.
  const { bare, gated } = await pairedRounds(rounds * 15, {
    bare: timed(() => run(`'${process.execPath}' -e ""`, {})),
    gated: timed(() => fire('PreToolUse').then(() => fire('PostToolUse'))),
  });
  const times = ratios(gated, bare);
  return [
    {
      measure: "A coding agent's hooks before and after an allowed call, p50",
      handrail: `${spread(gated, ' ms')}; ${spread(times, '×')}`,
      beside: `\`node -e ""\` ${spread(bare, ' ms')}`,
      goal: 'at most 2×',
      met: median(times) <= 2,
    },
  ];
}
