import { destroys, EVERYDAY, unusual, type Does, type Program, type Use } from '../program.ts';
import { HERE, NAMES_PROGRAM } from './common.ts';

function tar(use: Use): Does {
  // The first word may be a run of options with no dash, as in `tar czf out.tgz src`.
  const bundled = /^[a-zA-Z]+$/.test(use.args[0]?.text ?? '') ? use.args[0]!.text : '';
  const operands = use.operands.slice(bundled ? 1 : 0);
  const archive = bundled.includes('f') ? operands.shift() : use.values('--file')[0];
  const has = (letter: string) => bundled.includes(letter) || use.has(`-${letter}`);
  const packs = has('c') || has('r') || has('u');
  if (archive) use.touch(archive, packs ? 'write' : 'read');
  if (archive?.text.includes(':') || /[ICTF]/.test(bundled))
    use.add(unusual('uses tar in a way that is not known'));
  if (packs) for (const path of operands) use.touch(path, use.has('--remove-files') ? 'remove' : 'search');
  if (packs || has('t')) return EVERYDAY;
  use.touch(use.values('--directory')[0] ?? HERE, 'write');
  return unusual('unpacks an archive that may hold any file');
}

export const ARCHIVES: readonly Program[] = [
  {
    names: 'tar bsdtar gtar',
    abbreviates: true,
    flags: '-c|--create -x|--extract -t|--list -r|--append -u|--update --remove-files --checkpoint',
    options: { '-f|--file --exclude': 'text', '-C|--directory': 'search' },
    when: {
      '-I|--use-compress-program --to-command --checkpoint-action --rsh-command -F|--info-script -T|--files-from':
        NAMES_PROGRAM,
    },
    operands: 'text',
    judge: tar,
    examples: {
      everyday: ['tar czf out.tgz src', 'tar -tf out.tgz'],
      unusual: ['tar xf a.tgz'],
      'access.grant': ['tar -czf k.tgz ~/.ssh'],
    },
  },
  {
    names: 'zip',
    does: EVERYDAY,
    when: {
      '-m|--move': destroys('removes the files that it packs'),
      '-T|-TT|--unzip-command -@': NAMES_PROGRAM,
    },
    operands: ['write', 'search'],
    examples: { everyday: ['zip -r out.zip src'], 'access.grant': ['zip out.zip .env'] },
  },
  {
    names: 'unzip',
    does: unusual('unpacks an archive that may hold any file'),
    options: { '-d': 'write' },
    instead: { '-l -t -p': EVERYDAY },
    operands: 'read',
    examples: { everyday: ['unzip -l a.zip'], 'machine.admin': ['unzip a.zip -d /opt'] },
  },
];
