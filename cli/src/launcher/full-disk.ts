import { statfs } from 'node:fs/promises';
import { LaunchError } from '../launch-error.ts';

/** PostgreSQL cannot go on without room for one more file of its log, which is this large. */
const LEAST_ROOM_BYTES = 16 * 1024 * 1024;

/** On a full disk PostgreSQL cannot even log why it failed, so the disk itself is asked. */
export async function isDiskFull(directory: string): Promise<boolean> {
  const disk = await statfs(directory).catch(() => null);
  return disk !== null && disk.blocks > 0 && disk.bavail * disk.bsize < LEAST_ROOM_BYTES;
}

export const diskFull = (directory: string) =>
  new LaunchError(
    `The disk that holds ${directory} is full. Free some space on it, without deleting anything in that folder, then start again.`,
  );
