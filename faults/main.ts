import { parseArgs } from 'node:util';
import { BUILT, withoutAtomicClaim } from './programs.ts';
import { runFaults } from './run.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    actions: { type: 'string', default: '10000' },
    faults: { type: 'string', default: '60' },
    queue: { type: 'string', multiple: true, default: ['postgres', 'redis'] },
    'without-atomic-claim': { type: 'boolean' },
  },
});
const [seed, actions, faults] = [values.seed, values.actions, values.faults].map(Number) as [
  number,
  number,
  number,
];
const queues = (['postgres', 'redis'] as const).filter((queue) => values.queue.includes(queue));
if (
  ![seed, actions, faults].every(Number.isInteger) ||
  faults < 0 ||
  actions < Math.max(1, faults) ||
  queues.length !== values.queue.length
) {
  console.error(
    '--seed, --actions and --faults take whole numbers, with no more faults than actions. --queue takes postgres or redis.',
  );
  process.exit(2);
}

const program = values['without-atomic-claim'] ? await withoutAtomicClaim() : BUILT;
for (const queue of queues) {
  const { figures, violations } = await runFaults({
    program,
    queue,
    seed,
    actions,
    faults,
    report: console.log,
  });
  console.table({ [queue]: { ...figures, violations: violations.length } });
  for (const violation of violations.slice(0, 50)) console.error(violation);
  if (violations.length > 0) process.exitCode = 1;
}
