import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { launch } from '@handrail/testing/launcher';
import { freePort } from '@handrail/testing/programs';
import { beforeAll, expect, test } from 'vitest';
import { build } from '../../scripts/setup/build.mjs';

beforeAll(build);

test('the example starts everything, and what it suggests does what it says', async () => {
  const env = { PORT: await freePort(), GATEWAY_PORT: await freePort() };
  const example = launch([process.execPath, 'scripts/federation-example.mjs'], env);
  const { input } = await example.printed(/Ctrl-C stops/);
  const [ladders, asKey, asPerson, watch] = input.match(/curl .*/g);
  const run = async (command) => (await promisify(execFile)('sh', ['-c', command])).stdout;

  expect(await run(ladders)).toContain('"name":"Builder","resolvedLadder":{"entries":[{');
  const refusal = await run(asKey);
  expect(refusal).toContain('NON_HUMAN_ACTOR');
  expect(refusal).not.toContain('stacktrace');
  expect(await run(asPerson)).toBe('{"data":{"retireAgent":true}}');
  await launch(['sh', '-c', watch], {}).printed(/"paused":false/);
  expect((await example.signal('SIGINT')).code).toBe(0);
}, 180_000);
