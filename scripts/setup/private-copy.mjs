import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

/** From here, the bundle still finds the libraries that it imports. */
const COPIES = join(root, 'node_modules/.cache/handrail');

const NO_ROOM = ['ENOSPC', 'EDQUOT'];
const CANNOT_WRITE = ['EACCES', 'EPERM', 'EROFS', ...NO_ROOM];

const remove = (folder) => rmSync(folder, { recursive: true, force: true });

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch ({ code }) {
    return code === 'EPERM';
  }
}

/**
 * A build empties dist/, while a running Handrail goes on reading its pages and chunks. So this gives the process a
 * copy of its own, and returns the folder to run.
 */
export function privateCopyOfBuild() {
  const [built, copy] = [join(root, 'dist'), join(COPIES, String(process.pid))];
  try {
    remove(copy);
    mkdirSync(copy, { recursive: true });
    process.on('exit', () => remove(copy));
    // A process that was killed could not remove its own.
    for (const pid of readdirSync(COPIES)) if (!isRunning(Number(pid))) remove(join(COPIES, pid));
    cpSync(built, copy, { recursive: true });
    writeFileSync(join(copy, 'package.json'), '{ "type": "module" }');
    return copy;
  } catch (error) {
    // Whoever cannot write to the clone cannot rebuild it either, and Handrail itself says when its disk is full.
    if (!CANNOT_WRITE.includes(error.code)) throw error;
    if (NO_ROOM.includes(error.code)) remove(copy);
    return built;
  }
}
