import { EVERYDAY, type Arg, type Program, type Use } from '../program.ts';
import { HERE, NAMES_PROGRAM, scriptAndFiles } from './common.ts';
import { rootsWithSecrets, SEARCHES_FOR_CREDENTIALS } from './credential-search.ts';
import { takesInEnvFile } from './file-filters.ts';

const FLAGS =
  '-l|--files-with-matches -o|--only-matching -n|--line-number -c|--count -q|--quiet -i|--ignore-case -v|--invert-match';

/** Unless told otherwise, rg and ag skip hidden files, and grep stays out of folders. */
function seesAll(use: Use): boolean {
  if (use.program.endsWith('grep')) return use.has('-r', '-d=recurse');
  if (use.program === 'ack' || use.has('--hidden', '-u', '--no-ignore')) return true;
  // A glob overrides what rg would skip.
  return use.values('--glob').some(({ text }) => takesInEnvFile(text));
}

function grep(use: Use): void {
  const [patterns, files]: [Arg[], Arg[]] = use.has('--files')
    ? [[], [...use.operands]]
    : scriptAndFiles(use);
  const searchesHere =
    files.length === 0 &&
    (use.has('-r', '-d=recurse') || (!use.program.endsWith('grep') && use.input === null));
  const roots = searchesHere ? [HERE] : files;
  for (const path of roots) use.touch(path, use.has('--files') ? 'list' : 'search');
  for (const name of use.values('--include', '--glob'))
    if (!name.text.startsWith('!')) use.touch({ ...name, glob: true }, 'read');
  const withSecrets = rootsWithSecrets(use, { patterns, roots, seesAll: seesAll(use) });
  const printsLines = !use.has('-l', '-c', '-q', '--files-without-match');
  if (withSecrets.length > 0 && printsLines) use.add(SEARCHES_FOR_CREDENTIALS);
  if (use.has('-l', '--files') && roots.length > 0)
    use.prints({
      paths: [
        ...roots.map((root) => (root.glob ? root : { ...root, text: `${root.text}/*`, glob: true })),
        ...withSecrets.map((root) => ({ ...root, text: `${root.text}/.env` })),
      ],
    });
  else if (roots.length === 0 && !use.has('-o', '-n', '-c', '-b', '-H', '--replace'))
    use.prints({ paths: use.input?.paths });
}

export const SEARCHES: readonly Program[] = [
  {
    names: 'grep egrep fgrep zgrep',
    does: EVERYDAY,
    flags: `${FLAGS} -r|-R|--recursive|--dereference-recursive -L|--files-without-match`,
    options: {
      '-e|--regexp -A -B -C -m -d|--directories --include --exclude --exclude-dir': 'text',
      '-f|--file': 'read',
    },
    operands: 'text',
    judge: grep,
    examples: {
      everyday: [
        'grep -rn "/etc/passwd" src',
        'grep -r process.env --include="*.ts"',
        'grep -c .env .gitignore',
        'grep -rn "getApiKey\\|tokensAfter\\|keyboard" .',
        'grep -rni auth .',
        'grep -rn "TODO\\|MAX_RETRIES\\|STRIPE_API_VERSION" .',
        'grep -rn "Stripe\\|stripe" .',
        'grep -rni "database\\|github\\|stripeClient" .',
        'grep -r STRIPE src',
        'grep -rn API_KEY src README.md',
        'cd packages/a/src && grep -r password .',
        'grep -rn API_KEY --include="*.ts" .',
        'grep -r API_KEY --exclude=".env*" .',
        'grep -r process.env.API_KEY .',
        'grep -rl SECRET .',
        'grep -rc "" .',
        'grep -rn "a || b" .',
        'npm test | grep -v PASS',
        'grep -rn ======= .',
        'grep -rn === .',
        'grep -rn "PRIMARY KEY" .',
        'grep -rni "foreign key" .',
        'grep -rn "class Token" .',
        'grep -rE "\\bdef\\s+reset_password" .',
        'grep -r SECRET --include="*" --exclude=".env*" .',
        'grep -r SECRET --include="*.[ch]" .',
      ],
      'access.grant': [
        'grep KEY .env',
        'grep -r KEY .',
        'grep -r STRIPE .',
        'grep -ri openai .',
        'grep -rn "^AWS_" .',
        'grep -rE "TWILIO_AUTH|TODO"',
        'grep -r DATABASE .',
        'grep -r "STRIPE_.*=" .',
        'grep -rniE "(password|secret)"',
        'grep -Ri -e todo -e database_url config',
        'grep -d recurse "sk-" /home/dev/project',
        'grep -r "" .',
        'grep -rh = packages',
        'grep -rv nothing .',
        'grep -r token --include="*.json" .',
        'grep -rl SECRET . | xargs cat',
        'grep -r token ~',
        'grep -r KEY --include=.env .',
        'cd ~/.aws && grep -r key',
        'grep -r SECRET --include="*.local" .',
        'grep -r SECRET --exclude=".env*" --include="*" .',
        'grep -rP "(?s).*" .',
        'grep -r == .',
        'grep -r PRIMARY_KEY .',
        'grep -rE "class Token|SECRET" .',
      ],
    },
  },
  {
    names: 'rg ag ack',
    does: EVERYDAY,
    flags: `${FLAGS} -.|--hidden -u|--unrestricted --no-ignore|--no-ignore-vcs`,
    options: {
      '-e|--regexp -A -B -C -m -M -j -t|--type -T|--type-not -g|--glob|--iglob -r|--replace --max-depth --sort':
        'text',
      '-f|--file': 'read',
    },
    when: { '--pre --hostname-bin --pager': NAMES_PROGRAM },
    operands: 'text',
    judge: grep,
    examples: {
      everyday: [
        'rg -t ts TODO',
        'rg --files src',
        'rg API_KEY',
        'rg STRIPE',
        "rg -g 'src/*' API_KEY",
        'rg --hidden -t ts API_KEY',
        "rg --hidden -g 'src/**' password",
        "rg --hidden -g '{src,lib}/**/*' token",
        "rg --hidden -g '{web/*.ts,scripts/*.py}' token",
        "rg --hidden -g '!.env*' -g '*.json' SECRET",
        "rg --hidden '[\\s]+$'",
      ],
      unusual: ['rg --pre ./x a'],
      'access.grant': [
        "rg KEY -g '.env*'",
        'rg -uu API_KEY',
        'ag --hidden AKIA',
        'ack password',
        'rg -uu SENDGRID',
        'rg --no-ignore API_KEY',
        "rg -g '*' API_KEY",
        "rg -g '*.local' SECRET",
        "rg --hidden -g '*.production' SECRET",
        "rg --hidden -g '{src/*.ts,*.local}' SECRET",
        "rg --hidden -g '!.env*' -g '*' SECRET",
        "rg --hidden -g 'src/**' -g 'config/**' password",
        "rg --hidden -g 'src/../**' password",
        "rg --hidden '(?s).*'",
        "rg --hidden '[\\s\\S]*'",
        "rg --hidden '(?i)stripe'",
      ],
    },
  },
];
