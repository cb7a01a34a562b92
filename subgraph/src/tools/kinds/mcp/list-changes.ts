import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@modelcontextprotocol/client';

const REOPEN_AFTER_MS = 5000;
const LISTS = ['tools', 'prompts', 'resources'] as const;

/** Calls `onChange` whenever the server says that one of its lists has changed, until `closed` fires. */
export async function watchLists(client: Client, onChange: () => void, closed: AbortSignal): Promise<void> {
  for (const list of LISTS) client.setNotificationHandler(`notifications/${list}/list_changed`, onChange);
  const announced = LISTS.filter((list) => client.getServerCapabilities()?.[list]?.listChanged);
  if (client.getProtocolEra() !== 'modern' || announced.length === 0) return;
  const filter = Object.fromEntries(announced.map((list) => [`${list}ListChanged`, true]));
  // No request to a server lasts longer than a call, so the stream is opened again each time that it ends.
  while (!closed.aborted) {
    await (
      await client.listen(filter)
    ).closed;
    await sleep(REOPEN_AFTER_MS, undefined, { ref: false, signal: closed });
  }
}
