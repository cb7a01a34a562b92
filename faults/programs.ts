import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const repository = fileURLToPath(new URL('..', import.meta.url));

export const BUILT = join(repository, 'dist/handrail.js');

const ROW_LOCK =
  /(const lock = [^\n]*\bfind\(HeldAction, where, \{\s*)lockMode: [\w$]+\.PESSIMISTIC_WRITE,([^;]*);/;
/** Two claims that are sent together then overlap, however the machine shares out its time. */
const LINGER = '.then((holds) => new Promise((resolve) => setTimeout(resolve, 500, holds)));';

/** A copy of the build that reads a held action without locking its row, to show that the checker notices. */
export async function withoutAtomicClaim(): Promise<string> {
  // Inside the checkout, where the copy still finds its libraries.
  const copy = join(repository, 'node_modules/.cache/without-atomic-claim');
  await rm(copy, { recursive: true, force: true });
  await cp(join(repository, 'dist'), copy, { recursive: true });
  await writeFile(join(copy, 'package.json'), '{ "type": "module" }');
  for (const name of (await readdir(copy)).filter((file) => file.endsWith('.js'))) {
    const code = await readFile(join(copy, name), 'utf8');
    if (!ROW_LOCK.test(code)) continue;
    await writeFile(join(copy, name), code.replace(ROW_LOCK, `$1$2${LINGER}`));
    return join(copy, 'handrail.js');
  }
  throw new Error('The row lock of held-action-writes.store.ts was not found in the build.');
}
