import type { Access } from './parts.ts';

export interface PatchedFile {
  path: string;
  access: Access;
  /** The line that names the file, and where it starts in the patch. */
  line: string;
  start: number;
}

const CODEX_HEADER = /^\s*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/;
const GIT_HEADER = /^(rename|copy) (from|to) (.+)$/;

/** Undoes the quotes and octal escapes with which git writes an unusual name, and drops a timestamp. */
function pathIn(header: string): string {
  const name = header.split('\t')[0]!.trim();
  if (!name.startsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : code,
    );
}

const withoutSide = (path: string) => path.replace(/^[ab]\//, '');

/** The files that a unified diff, or a patch in the format of Codex's apply_patch, changes. */
export function patchedFiles(patch: string): PatchedFile[] {
  const files: PatchedFile[] = [];
  const lines = patch.split('\n');
  let start = 0;
  lines.forEach((whole, at) => {
    const line = whole.trimEnd();
    const note = (path: string, access: Access) => files.push({ path, access, line, start });
    const codex = CODEX_HEADER.exec(line);
    const git = GIT_HEADER.exec(line);
    if (codex) {
      if (codex[1] === 'Move to' && files.length > 0) files.at(-1)!.access = 'move';
      note(codex[2]!.trim(), codex[1] === 'Delete File' ? 'remove' : 'write');
    } else if (git) {
      note(pathIn(git[3]!), git[2] === 'to' ? 'write' : git[1] === 'copy' ? 'read' : 'move');
    } else if (line.startsWith('diff --git ')) {
      // A change of mode, and an empty or binary file, are named on this line alone.
      const path = pathIn(line.slice(Math.max(line.lastIndexOf(' b/'), line.lastIndexOf(' "b/'), 10) + 1));
      note(withoutSide(path), lines[at + 1]?.startsWith('deleted file') ? 'remove' : 'write');
    } else if (line.startsWith('+++ ') && lines[at - 1]?.startsWith('--- ')) {
      const [before, after] = [lines[at - 1]!, line].map((header) => withoutSide(pathIn(header.slice(4))));
      if (after !== '/dev/null') note(after!, 'write');
      if (before !== '/dev/null' && before !== after)
        note(before!, after === '/dev/null' ? 'remove' : 'write');
    }
    start += whole.length + 1;
  });
  return files.filter(
    ({ path, access }, at) => path !== files[at - 1]?.path || access !== files[at - 1]?.access,
  );
}
