import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { signIn } from '@handrail/testing/callers';
import { freePort, startPostgres, startRedis } from '@handrail/testing/programs';
import { createWorkspace } from '@handrail/testing/workspace';
import { Pool } from 'pg';
import { NARROWED_CATEGORY, RULES, type Policy } from './policy.ts';

const HANDRAIL = fileURLToPath(new URL('../../dist/handrail.js', import.meta.url));
const OWNER = { email: 'owner@example.com', password: 'a long bench password' };

/** Starts things for one measure, and stops them in the opposite order. */
export class Stage {
  readonly #stops: (() => unknown)[] = [];

  defer(stop: () => unknown): void {
    this.#stops.unshift(stop);
  }

  async close(): Promise<void> {
    for (const stop of this.#stops) await stop();
  }

  async server(command: (port: number) => string[], env: object = {}) {
    const port = await freePort();
    const [program, ...args] = command(port);
    const child = spawn(program!, args, {
      env: { PATH: process.env.PATH, PORT: `${port}`, ...env },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    this.defer(() => child.kill() && once(child, 'close'));
    const url = `http://127.0.0.1:${port}`;
    while (!(await fetch(url).catch(() => null))) {
      if (child.exitCode !== null) throw new Error(`${program} did not start.`);
      await sleep(50);
    }
    return { url, pid: child.pid! };
  }

  /** The built program, with its workers, on a PostgreSQL that syncs every commit to disk. */
  async handrail(queue: 'postgres' | 'redis' = 'postgres', nodeFlags: string[] = []) {
    const postgres = await startPostgres({ fsync: 'on', synchronous_commit: 'on', full_page_writes: 'on' });
    const redis = queue === 'redis' ? await startRedis() : undefined;
    const pool = new Pool({ connectionString: postgres.url, max: 32 }).on('error', () => {});
    this.defer(() => pool.end().then(() => Promise.all([postgres.remove(), redis?.remove()])));
    const env = {
      DATABASE_URL: postgres.url,
      REDIS_URL: redis?.url,
      HANDRAIL_ENCRYPTION_KEY: randomBytes(32).toString('base64'),
      HANDRAIL_OWNER_EMAIL: OWNER.email,
      HANDRAIL_OWNER_PASSWORD: OWNER.password,
      HANDRAIL_ALLOW_PRIVATE_TARGETS: 'loopback',
      // Still counted, but one key here stands for all the agents.
      HANDRAIL_KEY_REQUESTS_PER_MINUTE: '100000000',
    };
    const run = (command: string) =>
      this.server(
        () => [
          process.execPath,
          ...nodeFlags,
          ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? []),
          HANDRAIL,
          command,
        ],
        env,
      );
    const server = await run('start');
    const operator = await signIn(server.url, OWNER);
    const workspace = () => createWorkspace(operator);
    return {
      ...server,
      pool,
      encryptionKey: Buffer.from(env.HANDRAIL_ENCRYPTION_KEY, 'base64'),
      workspace,
      /** Ends a round once its entries are chained, so that the work does not fall in a peer's round. */
      thenSealed:
        <T>(round: () => Promise<T>) =>
        async () => {
          const result = await round();
          do await sleep(250);
          while ((await pool.query('select from unsealed_entry limit 1')).rowCount);
          return result;
        },
      startReplica: () => run('serve'),
      governed: async (policy: Policy) => govern(await workspace(), policy, pool),
    };
  }
}

/** Written straight to the tables, since the API's rate limits would make ten times the policy take an hour. */
async function govern(
  workspace: Awaited<ReturnType<typeof createWorkspace>>,
  { agents, tools }: Policy,
  pool: Pool,
) {
  const agentRows = agents.map(({ id, services, narrowed }) => ({
    id,
    rungs: narrowed ? { [NARROWED_CATEGORY]: 'OFF' } : {},
    grants: { allow: services.map((service) => `${service}.*`), deny: [] },
  }));
  await pool.query(
    `with agents as (insert into gated_agent (workspace_id, id, name, rungs, grants)
       select $1, id, id, rungs, grants from json_to_recordset($2) as a (id text, rungs jsonb, grants jsonb))
     insert into tool_classification (workspace_id, pattern, category, cost)
     select $1, name, category, 0 from json_to_recordset($3) as t (name text, category text)`,
    [workspace.id, JSON.stringify(agentRows), JSON.stringify(tools)],
  );
  for (const { verb: _verb, ...input } of RULES) {
    await workspace.owner.gql('mutation ($input: SafetyRuleInput!) { setSafetyRule(input: $input) { id } }', {
      input,
    });
  }
  return { ...workspace, service: await workspace.issueKey('SERVICE') };
}
