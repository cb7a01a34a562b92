import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '@handrail/testing/launcher';
import { expect, test } from 'vitest';
import { NOBODY } from './payload-threads.ts';
import { Thread } from './thread.ts';

const TASKS = `
  import { parentPort } from 'node:worker_threads';
  parentPort.on('message', ({ task }) => {
    const kept = [];
    while (task === 'grow') kept.push(new Array(100_000).fill(0.5));
    if (task !== 'hang') parentPort.postMessage({ result: 'done' });
  });`;

test('a task that passes a limit is ended by name, and the next one runs', async () => {
  const file = join(await temporaryFolder(), 'tasks.mjs');
  await writeFile(file, TASKS);
  const limited = (seconds) => new Thread('tasks', pathToFileURL(file).href, { seconds, heapMib: 16 });
  await expect(limited(0.05).run(NOBODY, 'hang')).rejects.toMatchObject({ limit: '0.05 s' });
  const thread = limited(60);
  await expect(thread.run(NOBODY, 'grow')).rejects.toMatchObject({ limit: '16 MiB of memory' });
  expect(await thread.run(NOBODY, 'finish')).toBe('done');
});
