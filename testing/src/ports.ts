import { once } from 'node:events';
import { createServer } from 'node:net';
import { tryPort } from '@handrail/cli/programs';

/** Above 10080, which `fetch` refuses, and below the ports that Handrail and the system pick for themselves. */
const FIRST_PORT = 11_000;
const END_PORT = 20_000;
const RANGE_SIZE = 100;

async function succeeds(binding: Promise<unknown>): Promise<boolean> {
  try {
    await binding;
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    return false;
  }
}

/** A range belongs to the process that listens on its first port, until that process ends. */
function claimRange(first: number): Promise<boolean> {
  const claim = createServer((socket) => socket.destroy()).unref();
  return succeeds(once(claim.listen(first, '127.0.0.1'), 'listening'));
}

async function* ownPorts(): AsyncGenerator<number, never> {
  for (let first = FIRST_PORT; first < END_PORT; first += RANGE_SIZE) {
    if (!(await claimRange(first))) continue;
    for (let port = first + 1; port < first + RANGE_SIZE; port++) {
      if (await succeeds(tryPort(port, '127.0.0.1'))) yield port;
    }
  }
  throw new Error(`Every range of ports from ${FIRST_PORT} to ${END_PORT} is taken.`);
}

const ports = ownPorts();

/** No other caller gets this port, in this worker, another worker or another suite, even while nothing listens on it. */
export const freePort = async (): Promise<number> => (await ports.next()).value;
