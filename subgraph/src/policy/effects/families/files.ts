import { posix } from 'node:path';
import { patchedFiles } from '../patches.ts';
import { administers, destroys, EVERYDAY, unusual, type Does, type Program, type Use } from '../program.ts';

const RUNS_AS_OWNER = administers("lets a program run with its owner's rights");
const SETS_OWNER_RIGHTS = /s|^[2-7]\d{3}$/;

/** A copy or a move into a folder writes the source's name there. */
function transfer(use: Use): void {
  const moves = use.program === 'mv';
  const [folder] = use.values('--target-directory');
  const target = folder ?? use.operands.at(-1);
  const sources = folder ? use.operands : use.operands.slice(0, -1);
  if (!target) return;
  if (use.values('--mode').some(({ text }) => SETS_OWNER_RIGHTS.test(text))) use.add(RUNS_AS_OWNER);
  if (!/^\.\/?$/.test(target.text) || sources.length === 0) use.touch(target, 'write');
  // A hidden last word may expand to nothing, which makes the one before it the target.
  if (!folder && target.hidden && sources.length > 1) use.touch(sources.at(-1)!, 'write');
  for (const source of sources) {
    use.touch(source, moves ? 'move' : 'search');
    const name = posix.basename(source.text);
    const isFolder = folder || sources.length > 1 || /(?:^|\/)(?:\.[^/]*|[^./]*)$/.test(target.text);
    if (isFolder && target.text !== '/dev/null')
      use.touch(
        { text: `${target.text}/${name}`, hidden: target.hidden || source.hidden, glob: source.glob },
        'write',
      );
    if (source.text === '/dev/null') use.touch(target, 'remove');
    if (moves && target.text === '/dev/null') use.touch(source, 'remove');
  }
}

function patch(use: Use): Does {
  const text = use.program === 'patch' ? use.input?.text : (use.operands[0]?.text ?? use.input?.text);
  const files = patchedFiles(text ?? '');
  for (const { path, access } of files) use.touch({ text: path }, access);
  if (use.program === 'patch') for (const path of use.operands.slice(0, 1)) use.touch(path, 'write');
  // Which file `patch` takes a name for depends on its options, so only apply_patch is certain.
  const isCertain =
    use.program !== 'patch' && files.length > 0 && !use.input?.inexact && !use.operands[0]?.hidden;
  return isCertain ? EVERYDAY : unusual('applies a patch that may change any file');
}

export const FILES: readonly Program[] = [
  {
    names: 'mkdir touch',
    does: EVERYDAY,
    options: { '-m|--mode -d|--date -t': 'text' },
    operands: 'write',
    examples: { everyday: ['mkdir -p src/{a,b}', 'touch /tmp/mark'], 'machine.admin': ['mkdir ../other'] },
  },
  {
    names: 'mktemp',
    does: EVERYDAY,
    options: { '-p': 'write' },
    operands: 'write',
    judge: (use) =>
      use.prints(
        use.operands.length > 0 || use.has('-p', '--tmpdir')
          ? null
          : { paths: [{ text: '/tmp/tmp.XXXXXXXXXX' }] },
      ),
    examples: { everyday: ['d=$(mktemp -d) && cp a.txt "$d" && rm -rf "$d"'] },
  },
  {
    names: 'cp mv install',
    does: EVERYDAY,
    abbreviates: true,
    flags: '-r|-R|--recursive -f|--force',
    options: { '-t|--target-directory -S|--suffix -m|--mode -o|--owner -g|--group': 'text' },
    when: {
      '-s|--symbolic-link -l|--link': unusual('makes a link, through which other files can be reached'),
    },
    operands: 'text',
    judge: transfer,
    examples: {
      everyday: [
        'cp -r src/a src/b',
        'mv a.ts b.ts lib/',
        'cp a.txt /tmp/',
        'mv dist/a.js dist/b.js',
        'mv a.tmp a.ts',
      ],
      unusual: ['mv src /tmp/gone', 'mv src dist && rm -rf dist', 'cd node_modules && mv ../src .'],
      'access.grant': ['cp .env.example .env', 'cp -r workflows .github/', 'mv .claude old'],
      'machine.admin': ['cp -t /usr/local/bin tool', 'mv a.ts ..'],
    },
  },
  {
    names: 'ln link',
    does: unusual('makes a link, through which other files can be reached'),
    options: { '-t|--target-directory': 'write' },
    operands: 'search',
    last: 'write',
    examples: { unusual: ['ln -s a b'], 'access.grant': ['ln -s ~/.ssh keys'] },
  },
  {
    names: 'rm unlink shred srm rimraf del-cli trash trash-put truncate',
    does: EVERYDAY,
    abbreviates: true,
    flags: '-r|-R|--recursive -f|--force -d|--dir -v|--verbose',
    options: { '-s|--size -n|--iterations': 'text' },
    operands: 'remove',
    examples: {
      everyday: ['rm -rf dist node_modules packages/*/build', 'rm /tmp/out.log', 'cd dist && rm -rf *'],
      'write.destructive': [
        'rm a.ts',
        'rm -rf src/build',
        'rm -rf */build',
        'rm -rf dist/..',
        'rm "$FILE"',
        'cd dist; rm -rf *',
        'truncate -s 0 a.ts',
      ],
      'write.destructive machine.admin': ['rm -rf ../other', 'rm -rf /tmp/*'],
      'write.destructive access.grant': [
        'rm -rf .git',
        'rm .claude/settings.json',
        'rm -r .gemini/extensions/handrail-hook',
      ],
    },
  },
  { names: 'rmdir', does: EVERYDAY, operands: 'write', examples: { everyday: ['rmdir empty'] } },
  {
    names: 'chmod',
    does: EVERYDAY,
    flags: '-R|--recursive',
    operands: 'text',
    judge(use) {
      // A mode such as `-x` reads as an option, which leaves only paths among the operands.
      const mode = /^(?:[0-7]+|[ugoa]*[-+=][-+=,a-zX]*)$/.test(use.operands[0]?.text ?? '')
        ? use.operands[0]!.text
        : '';
      for (const path of use.operands.slice(mode ? 1 : 0)) use.touch(path, 'write');
      if (SETS_OWNER_RIGHTS.test(mode)) use.add(RUNS_AS_OWNER);
      if (use.has('-R') || /[2367]$|[oa][+=]r?w/.test(mode)) use.add(unusual('changes who may use files'));
    },
    examples: {
      everyday: ['chmod +x run.sh'],
      unusual: ['chmod -R 777 .'],
      'access.grant': ['chmod -x .husky/pre-commit'],
    },
  },
  {
    names: 'chown chgrp chattr setfacl',
    does: administers('changes who owns or may use files'),
    flags: '-R|--recursive',
    operands: ['text', 'write'],
    examples: { 'machine.admin': ['chown -R root src'] },
  },
  {
    names: 'dd',
    does: unusual('copies raw data'),
    operands: 'text',
    judge(use) {
      for (const word of use.operands) {
        const path = { ...word, text: word.text.slice(3) };
        if (word.text.startsWith('if=')) use.touch(path, 'read');
        if (word.text.startsWith('of=')) use.touch(path, 'write');
      }
      if (use.operands.some(({ text }) => /^if=\/dev\/(?:zero|null|u?random)/.test(text)))
        use.add(destroys('overwrites a file with filler'));
    },
    examples: { 'write.destructive machine.admin': ['dd if=image.iso of=/dev/sda'] },
  },
  {
    names: 'gzip gunzip bzip2 bunzip2 xz unxz zstd dos2unix unix2dos tee sponge',
    does: EVERYDAY,
    operands: 'write',
    judge: (use) => use.prints(use.program === 'tee' ? use.input : null),
    examples: { everyday: ['ls | tee /tmp/log'], 'machine.admin': ['echo x | tee -a /etc/hosts'] },
  },
  {
    names: 'patch apply_patch applypatch',
    options: { '-i|--input': 'read', '-o|--output': 'write', '-d|--directory': 'folder' },
    instead: { '--dry-run': EVERYDAY },
    operands: 'text',
    judge: patch,
    examples: {
      everyday: ["apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: a.ts\n+x\n*** End Patch\nEOF"],
      unusual: ['patch -p1 < fix.diff'],
      'write.destructive': ["apply_patch '*** Begin Patch\n*** Delete File: a.ts\n*** End Patch'"],
    },
  },
];
