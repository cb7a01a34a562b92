import { access, constants, lstat, mkdir, readFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** A problem with one of the person's files. Its message names the file and what to do. */
export class FileProblem extends Error {}

const isLink = async (path: string) => (await lstat(path).catch(() => null))?.isSymbolicLink() ?? false;

/** A file's exact text, with any byte-order mark. Null if there is no such file. */
export async function readText(path: string): Promise<string | null> {
  let bytes: Buffer;
  try {
    bytes = await readFile(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ENOENT') throw new FileProblem(`Cannot read ${path} (${code}). Check its permissions.`);
    if (await isLink(path))
      throw new FileProblem(`${path} is a link to a file that is missing. Repair the link.`);
    return null;
  }
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new FileProblem(
      `${path} is not UTF-8 text. Save it as UTF-8, not as UTF-16 or a Windows code page.`,
    );
  }
}

/** Replacing a file would get round its being read-only, so this is checked first. */
export async function assertWritable(path: string): Promise<void> {
  await access(path, constants.W_OK).catch(({ code }: NodeJS.ErrnoException) => {
    if (code !== 'ENOENT') throw new FileProblem(`Cannot write ${path} (${code}). Make it writable.`);
  });
}

/**
 * Replaces a file in one step, or removes it if `text` is null, and says whether that changed anything.
 * A link is followed, and the file keeps its owner and its mode unless it `isPrivate`.
 */
export async function writeText(
  path: string,
  text: string | null,
  { isPrivate = false } = {},
): Promise<boolean> {
  if ((await readText(path)) === text) return false;
  await assertWritable(path);
  try {
    if (text === null) await rm(path);
    else {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFileAtomic(path, text, isPrivate ? { mode: 0o600 } : {});
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new FileProblem(`Cannot write ${path} (${code}). Check the permissions of its folder.`);
  }
  return true;
}

/** Saves settings from which something was taken out. A plain file with nothing left in it is removed. */
export async function writeRemainder(path: string, text: string): Promise<boolean> {
  if ((await readText(path)) === text) return false;
  return writeText(path, /^\s*(?:\{\s*\}\s*)?$/.test(text) && !(await isLink(path)) ? null : text);
}
