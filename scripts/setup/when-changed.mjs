import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

const NOT_AN_INPUT = /^(node_modules|dist|generated|\..*|.*\.test\.ts)$/;

/**
 * Does `work` unless it last succeeded with these same inputs. Each folder that it writes has a stamp, so that deleting
 * the folder has the work done again. Paths are relative to the repository.
 */
export function whenChanged(inputs, stamps, work) {
  const hash = createHash('sha256').update(`${root} ${process.platform} ${process.arch}`);
  for (const file of inputs.flatMap(filesIn))
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  const fingerprint = hash.digest('hex');
  const stampFiles = stamps.map((stamp) => join(root, stamp));
  if (stampFiles.every((file) => existsSync(file) && readFileSync(file, 'utf8') === fingerprint)) return;
  for (const file of stampFiles) rmSync(file, { force: true });
  work();
  for (const file of stampFiles) writeFileSync(file, fingerprint);
}

function filesIn(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !NOT_AN_INPUT.test(name))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
