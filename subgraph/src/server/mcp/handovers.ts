import { hash } from 'node:crypto';
import type { Machine } from '../../callers/caller.ts';
import type { Platform } from '../../platform/platform.ts';
import { Cipher } from '../../platform/secrets/cipher.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import {
  deleteHandover,
  fillHandover,
  insertHandover,
  readHandover,
} from '../../tools/kinds/mcp/handover.store.ts';

/** A token names a place for one key only. */
function placeOf({ id }: Machine, token: string) {
  const cipher = new Cipher([hash('sha256', `key ${id} ${token}`, 'buffer')]);
  return { name: hashToken(`name ${id} ${token}`), cipher };
}

/** A client answers a server's question in a new request, which any replica may get. This carries it to the right one. */
export class Handovers {
  constructor(private readonly platform: Platform) {}

  /** Opens a place, calls `announce` to make its token known, and resolves with the one message that is left there. */
  async receive<Message>(
    agent: Machine,
    token: string,
    signal: AbortSignal,
    announce: () => Promise<unknown>,
  ): Promise<Message> {
    const { database, changes } = this.platform;
    const { name, cipher } = placeOf(agent, token);
    let wake = () => {};
    const onAbort = () => wake();
    await insertHandover(database, agent.workspaceId, name);
    const stopListening = changes.listen(agent.workspaceId, ({ topic, ids }) => {
      if (topic === 'RESYNC' || (topic === 'HANDOVERS' && ids?.includes(name) !== false)) wake();
    });
    signal.addEventListener('abort', onAbort);
    try {
      await announce();
      for (;;) {
        const woken = new Promise<void>((resolve) => (wake = resolve));
        if (signal.aborted) throw new Error('The wait ended before an answer came.');
        const encrypted = await readHandover(database, name);
        if (encrypted !== null) return JSON.parse(cipher.open(encrypted, name)) as Message;
        await woken;
      }
    } finally {
      stopListening();
      signal.removeEventListener('abort', onAbort);
      await deleteHandover(database, name).catch(() => undefined);
    }
  }

  /** False if nobody is waiting for this token. */
  leave(agent: Machine, token: string, message: object): Promise<boolean> {
    const { name, cipher } = placeOf(agent, token);
    return this.platform.database.transaction(async (tx) => {
      const filled = await fillHandover(tx, name, cipher.seal(JSON.stringify(message), name));
      if (filled) tx.publish({ topic: 'HANDOVERS', workspaceId: agent.workspaceId, ids: [name] });
      return filled;
    });
  }
}
