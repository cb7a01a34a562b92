import { timePageLoads } from './support/page-loads.ts';
import { median } from './support/rounds.ts';
import { Stage } from './support/stage.ts';

const AGENTS = 100;
const WAITING = 5000;
const SEARCHES = 5;
const LOADS = Number(process.argv[2] ?? 40);

if (!Number.isInteger(LOADS) || LOADS < 1) throw new Error('Usage: pnpm bench:inbox [loads]');

const stage = new Stage();
try {
  const handrail = await stage.handrail();
  const { id, owner, issueKey } = await handrail.workspace();
  const service = await issueKey('SERVICE');
  await owner.classify('shell', 'MACHINE_RUN', { roles: { shell: 'command' } });
  await Promise.all(
    Array.from({ length: AGENTS }, async (_, index) => {
      for (let ask = 0; ask < WAITING / AGENTS; ask++) {
        const command = `cd /srv/projects/app-${index} && npm test && git push origin fix-${ask}`;
        await service.ask('shell', { command }, { agentId: `agent-${index}` });
      }
    }),
  );
  const { waiting } = await owner.gql('{ safetyOverview { waiting } }');
  if (waiting !== WAITING) throw new Error(`The workspace has ${waiting} holds waiting.`);

  const shown = await timePageLoads(stage, {
    url: `${handrail.url}/inbox?workspace=${id}`,
    cookie: owner.headers.cookie!,
    row: 'main li a',
    loads: LOADS,
  });
  console.log(`The inbox's first page with ${WAITING} waiting, ${shown}`);

  const times: number[] = [];
  for (let search = 0; search < SEARCHES; search++) {
    const start = performance.now();
    await owner.gql('{ heldActions(states: [WAITING], search: "nowhere") { nextCursor } }');
    times.push(performance.now() - start);
  }
  console.log(
    `A search that reads all ${WAITING} and finds nothing: median ${Math.round(median(times))} ms.`,
  );
} finally {
  await stage.close();
}
