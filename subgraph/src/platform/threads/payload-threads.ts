import type { Whose } from '../turns.ts';
import type { PayloadTasks } from './payload.thread.ts';
import { Thread } from './thread.ts';

/** A value whose JSON is longer than this is scanned and hashed off the event loop. */
export const LARGE_JSON_BYTES = 16 * 1024;
export const HUGE_JSON_BYTES = 256 * 1024;

/** For work that comes with no workspace, which shares one queue. */
export const NOBODY: Whose = { workspaceId: '', agentId: null };

const [forLarge, forHuge] = [
  new Thread<PayloadTasks>('payload.thread', import.meta.url),
  new Thread<PayloadTasks>('payload.thread', import.meta.url),
];

/** There are two threads, so that an ordinary file never waits behind a scan of megabytes. */
export const threadFor = (bytes: number) => (bytes > HUGE_JSON_BYTES ? forHuge : forLarge);

/** Resolves when the scans of megabytes that are queued now for `NOBODY` have ended. */
export const hugeScansEnd = () => forHuge.caughtUp(NOBODY);

/** The bytes of a JSON text, if it is large. They lie outside the heap. */
export const bytesIfLarge = (json: string | undefined): Buffer | null =>
  json !== undefined && json.length > LARGE_JSON_BYTES ? Buffer.from(json) : null;
