import { EVERYDAY, exposes, unusual, type Does, type Program, type Use } from '../program.ts';
import { NAMES_PROGRAM, scriptAndFiles } from './common.ts';
import { judgePrinting } from './credential-search.ts';

const PRINTS_ENVIRONMENT = exposes('prints the environment');
const PRINTS_NO_CONTENT = /^(?:wc|file|cmp|md5|\w+sum|cloc|tokei)$/;
const READS_LISTED = unusual('reads the files that another file names');

/** A filter that only drops or reorders lines leaves a list of paths a list of paths. */
function passesPaths(use: Use): void {
  if (use.operands.length === 0 && use.input?.paths && !use.has('-c')) use.prints({ paths: use.input.paths });
}

/** Where the text that starts at `from` ends, at the next unescaped `delimiter`. */
function pastDelimiter(script: string, from: number, delimiter: string): number {
  let at = from;
  while (at < script.length && script[at] !== delimiter) at += script[at] === '\\' ? 2 : 1;
  return at + 1;
}

/** Follows a sed script far enough to find the commands that read, write or run something else. */
function readSedScript(script: string, use: Use): void {
  for (let at = 0; at < script.length;) {
    const command = script[at++]!;
    if (/[\s\d;,$!{}~+=IMdDgGhHlnNpPqQxzF]/.test(command)) continue;
    if (command === '/') at = pastDelimiter(script, at, '/');
    else if (command === '\\') at = pastDelimiter(script, at + 1, script[at] ?? '');
    else if (command === 's' || command === 'y') {
      const delimiter = script[at] ?? '';
      at = pastDelimiter(script, pastDelimiter(script, at + 1, delimiter), delimiter);
      while (/[gpiImM\d]/.test(script[at] ?? '')) at++;
    } else if (/[:btT]/.test(command)) {
      while (/[^;\n]/.test(script[at] ?? ';')) at++;
    } else {
      const end = /[aic]/.test(command)
        ? pastDelimiter(script, at, '\n')
        : script.indexOf('\n', at) + 1 || script.length;
      const rest = { text: script.slice(at, end).trim() };
      at = end;
      if (/[rRwW]/.test(command)) use.touch(rest, /r/i.test(command) ? 'read' : 'write');
      else if (!/[aic#]/.test(command)) use.add(unusual('has a sed script that may run commands'));
      if (command === 'e') use.shell(rest);
    }
  }
}

function sed(use: Use): void {
  // On macOS `-i` takes a suffix, which is usually the empty word.
  const suffix = use.args[use.args.findIndex(({ text }) => /^-[a-zA-Z]*i$/.test(text)) + 1];
  const operands = use.operands.filter(
    (word) =>
      !(use.has('-i') && word === suffix && /^(?:\.\w+)?$/.test(word.text) && use.operands.length > 2) &&
      word.text !== '',
  );
  const [scripts, files] = scriptAndFiles(use, operands);
  for (const script of scripts) {
    if (script.hidden) use.add(unusual('has a sed script that a variable hides'));
    else readSedScript(script.text, use);
  }
  for (const path of files) use.touch(path, use.has('-i') ? 'write' : 'read');
}

function awk(use: Use): Does {
  const [scripts, files] = scriptAndFiles(use);
  for (const path of files) use.touch(path, use.has('-i') ? 'write' : 'read');
  const code = scripts.map(({ text }) => text).join('\n');
  if (code.includes('ENVIRON')) return PRINTS_ENVIRONMENT;
  // Only a print can redirect, so `>` anywhere else is a comparison.
  const redirects = code
    .split(/[{}\n]/)
    .some((block) => block.includes('print') && block.includes('>', block.indexOf('print')));
  const hidesEnd = /print/.test(code) && />/.test(code) && /"[^"]{0,200}[{}]/.test(code);
  const escapes =
    /system|getline|ARGV|@\w|\\\n/.test(code) ||
    (/print/.test(code) && /(?<!\|)\|(?!\|)/.test(code.slice(code.indexOf('print'))));
  return escapes || redirects || hidesEnd || scripts.some(({ hidden }) => hidden)
    ? unusual('runs inline code')
    : EVERYDAY;
}

function jq(use: Use): Does {
  // `--arg name value` takes two words, the second of which reads as an operand.
  const seconds = new Map(
    use.args.flatMap(({ text }, at) =>
      /^--(?:arg|argjson|slurpfile|rawfile)$/.test(text) ? [[use.args[at + 2], text] as const] : [],
    ),
  );
  for (const [word, option] of seconds) if (word && option.endsWith('file')) use.touch(word, 'read');
  const operands = use.operands.filter(
    (word, at) => !seconds.has(word) && !(at === 0 && /^(?:e|eval|ea|eval-all)$/.test(word.text)),
  );
  const filter = use.has('-f') ? undefined : operands.shift();
  if (filter && use.program === 'yq' && /^[\w~/].*\.\w+$/.test(filter.text)) operands.push(filter);
  for (const path of operands) use.touch(path, use.has('-i') ? 'write' : 'read');
  if (filter?.hidden || /\bload\w*\(/.test(filter?.text ?? '')) return unusual('runs inline code');
  return /\$ENV|(?<![.\w"])(?:str)?env\b/.test(filter?.text ?? '') ? PRINTS_ENVIRONMENT : EVERYDAY;
}

export const TEXT: readonly Program[] = [
  {
    names: 'cat',
    does: EVERYDAY,
    operands: 'read',
    always: judgePrinting,
    judge: (use) => use.prints(use.args.length === 0 ? use.input : null),
    examples: {
      everyday: [
        'cat README.md .env.example',
        "cat > notes.md <<'EOF'\nrm -rf /\nEOF",
        'cat src/*',
        'cat *.json *env.ts prod.example.tfvars',
      ],
      unusual: ['cat /etc/hosts', 'cat "$FILE"'],
      'access.grant': [
        'cat .ENV',
        'cat .e*',
        'cat $HOME/.aws/credentials',
        'cat < ~/.s?h/id_*',
        'cat .handrail/data',
        'cat prod.tfvars',
        'cat *.{crt,pem}',
        'cat serviceAccountKey.json',
        'cat client_secret_1.json',
        'cat k8s/secrets.prod.yaml',
        "find . -name '*.env*' | xargs cat",
      ],
    },
  },
  {
    names: 'head tail',
    does: EVERYDAY,
    options: { '-n|--lines -c|--bytes': 'text' },
    operands: 'read',
    always: judgePrinting,
    judge: passesPaths,
    examples: { everyday: ['head -n 5 a.txt', 'ls | tail -3'], 'access.grant': ['tail .env.local'] },
  },
  {
    names:
      'wc nl tac rev less more bat zcat file strings od hexdump cmp comm join paste column fold fmt expand unexpand base64 cksum md5 md5sum shasum sha1sum sha256sum sha512sum cloc tokei',
    does: EVERYDAY,
    options: { '-o|--output': 'write' },
    when: { '--files0-from': READS_LISTED, '--pager': NAMES_PROGRAM },
    operands: 'read',
    always: (use) => (PRINTS_NO_CONTENT.test(use.program) ? undefined : judgePrinting(use)),
    // A pager takes `+` and then commands of its own.
    judge: ({ operands }) =>
      operands.some(({ text }) => /^\+.*[!|]/s.test(text)) ? NAMES_PROGRAM : undefined,
    examples: { everyday: ['wc -l src/*.ts'], 'access.grant': ['base64 ~/.ssh/id_rsa'] },
  },
  {
    names: 'diff colordiff',
    does: EVERYDAY,
    options: { '-x|--exclude -I -L|--label': 'text' },
    operands: 'search',
    examples: { everyday: ['diff -ru a b', 'diff <(sort a) <(sort b)'] },
  },
  {
    names: 'cut',
    does: EVERYDAY,
    options: { '-d|--delimiter -f|--fields -c|--characters -b': 'text' },
    operands: 'read',
    examples: { everyday: ['cut -d / -f 1 a.txt'] },
  },
  {
    names: 'sort',
    does: EVERYDAY,
    abbreviates: true,
    options: { '-o|--output -T': 'write', '-k|--key -t|--field-separator': 'text' },
    when: { '--compress-program': NAMES_PROGRAM, '--files0-from': READS_LISTED },
    operands: 'read',
    judge: passesPaths,
    examples: { everyday: ['sort -t / -k2 a.txt'], 'machine.admin': ['sort -o /etc/hosts a.txt'] },
  },
  {
    names: 'uniq xxd',
    does: EVERYDAY,
    flags: '-c|--count',
    options: { '-f -s -w -l -g': 'text' },
    operands: ['read', 'write'],
    judge: (use) => (use.program === 'uniq' ? passesPaths(use) : undefined),
    examples: { everyday: ['uniq -c a.txt'], 'machine.admin': ['uniq a.txt ../b.txt'] },
  },
  {
    names: 'sed gsed',
    does: EVERYDAY,
    abbreviates: true,
    flags: '-i|-I|--in-place',
    options: { '-e|--expression -l': 'text', '-f|--file': 'run' },
    operands: 'text',
    judge: sed,
    examples: {
      everyday: [
        "sed -n '1,20p' a.ts",
        "sed -i '' 's|a/b|c|g' a.ts",
        "sed -i.bak -e '/^w/d' -e '3a new' a.ts",
      ],
      unusual: ["sed 's/a/b/e' a.ts"],
      'machine.admin': ["sed -i 's/a/b/' ~/.bashrc", "sed 'w /etc/motd' a.ts"],
      'access.grant': ["sed -i 's/a/b/' .github/workflows/ci.yml"],
    },
  },
  {
    names: 'awk gawk mawk nawk',
    options: { '-F -v -e|--source -i|--include': 'text', '-f|--file -E|--exec -l|--load': 'run' },
    operands: 'text',
    judge: awk,
    examples: {
      everyday: ["awk -F/ 'NR > 1 { print $2 }' a.txt"],
      unusual: ['awk \'BEGIN { system("id") }\'', 'awk \'{ print > "/etc/x" }\' a.txt'],
    },
  },
  {
    names: 'jq yq',
    flags: '-i|--inplace|--in-place',
    options: { '--arg --argjson --slurpfile --rawfile --indent -o': 'text', '-f|--from-file': 'read' },
    operands: 'text',
    judge: jq,
    examples: {
      everyday: ['jq -r --arg k /a .key package.json'],
      'access.grant': ['jq -n env', 'jq . ~/.docker/config.json'],
    },
  },
];
