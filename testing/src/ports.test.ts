import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from './ports.ts';

test('no port is handed out twice, even by another process, or while it is taken', async () => {
  // A second copy of the module shares nothing with the first, as in another process.
  const other = await vi.importActual('./ports.ts?other');
  const first = await other.freePort();
  const squatter = createServer().listen(first + 1, '127.0.0.1');
  onTestFinished(() => squatter.close());
  await once(squatter, 'listening').catch(() => undefined);
  const ports = await Promise.all(Array.from({ length: 120 }, () => [freePort(), other.freePort()]).flat());
  expect(new Set([first, first + 1, ...ports]).size).toBe(242);
  expect(Math.max(...ports)).toBeLessThan(20_000);
});
