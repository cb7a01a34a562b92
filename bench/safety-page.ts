import { timePageLoads } from './support/page-loads.ts';
import { Stage } from './support/stage.ts';

const AGENTS = 50;
const REFUSALS = 10_000;
const LOADS = Number(process.argv[2] ?? 40);

if (!Number.isInteger(LOADS) || LOADS < 1) throw new Error('Usage: pnpm bench:page [loads]');

const stage = new Stage();
try {
  const handrail = await stage.handrail();
  const { id, owner, issueKey } = await handrail.workspace();
  const service = await issueKey('SERVICE');
  await owner.classify('refund', 'SPEND_COMMITMENT');
  await Promise.all(
    Array.from({ length: AGENTS }, async (_, index) => {
      for (let ask = 0; ask < REFUSALS / AGENTS; ask++)
        await service.ask('refund', { ask }, { agentId: `agent-${index}` });
    }),
  );
  const { agents, refusedToday } = await owner.gql('{ safetyOverview { agents refusedToday } }');
  if (agents !== AGENTS || refusedToday !== REFUSALS)
    throw new Error(`The workspace has ${agents} agents and ${refusedToday} refusals today.`);

  const shown = await timePageLoads(stage, {
    url: `${handrail.url}/?workspace=${id}`,
    cookie: owner.headers.cookie!,
    row: 'main tbody tr',
    loads: LOADS,
  });
  console.log(`The Safety page with ${AGENTS} agents and ${REFUSALS} refusals, ${shown}`);
} finally {
  await stage.close();
}
