import {
  administers,
  EVERYDAY,
  exposes,
  unusual,
  type Arg,
  type Does,
  type Program,
  type Use,
} from '../program.ts';
import { hidesSubstitution, isSecretName, secretIn } from '../variables.ts';

const PRINTS_ENVIRONMENT = exposes('prints the environment');
const AS_ANOTHER_USER = administers('runs as another user');

function echo(use: Use): void {
  const secret = use.args.map(secretIn).find(Boolean);
  if (secret) use.add(exposes(`prints the secret in $${secret}`));
  if (use.args.some(({ text, hidden }) => hidden && text.includes('${!'))) use.add(PRINTS_ENVIRONMENT);
  const words = use.args.slice(/^-[neE]+$/.test(use.args[0]?.text ?? '') ? 1 : 0);
  const text = words.map((word) => word.text).join(' ');
  const isFormatted = use.program === 'printf' || text.includes('\\') || text.startsWith('-');
  use.prints({
    text: isFormatted ? text.replaceAll('\\n', '\n').replace(/^%s\s*/, '') : text,
    inexact: isFormatted || words.some(({ hidden, glob }) => hidden || glob),
    downloaded: words.some(({ downloaded }) => downloaded),
  });
}

function xargs(use: Use): void {
  const command = use.operands.length > 0 ? use.operands : [{ text: 'echo' }];
  const { paths, text, inexact } = (use.has('-a', '-d') ? null : use.input) ?? {};
  const typed =
    inexact || /["'\\]/.test(text ?? '')
      ? undefined
      : text
          ?.split(/\s+/)
          .filter(Boolean)
          .map((word) => ({ text: word }));
  const given: readonly Arg[] = paths ??
    typed ?? [{ text: '$input', hidden: true, downloaded: use.input?.downloaded }];
  const mark = use.values('-I')[0]?.text ?? (use.has('-i') ? (use.values('-i')[0]?.text ?? '{}') : undefined);
  if (!mark) return use.run([...command, ...given]);
  const filled = (word: Arg, item: Arg) => ({
    ...item,
    hidden: item.hidden || word.hidden,
    text: word.text.replaceAll(mark, () => item.text),
  });
  for (const item of given)
    use.run(command.map((word) => (word.text.includes(mark) ? filled(word, item) : word)));
}

function env(use: Use): Does {
  const [line] = use.values('-S');
  const words = use.operands.slice(use.operands[0]?.text === '-' ? 1 : 0);
  if (line) use.shell({ ...line, text: [line, ...words].map(({ text }) => text).join(' ') });
  else if (words.every(({ text }) => /^\w+=/.test(text))) return PRINTS_ENVIRONMENT;
  else use.run(words);
  return line ? unusual('splits a text into a command') : EVERYDAY;
}

const wrapper = (names: string, takes: string, example: string, after = 0): Program => ({
  names,
  does: EVERYDAY,
  inert: true,
  takes,
  operands: 'text',
  wraps: { after },
  examples: { everyday: [`${example} ls`], 'publish.external': [`${example} git push`] },
});

export const SHELL: readonly Program[] = [
  {
    names: 'cd pushd popd',
    does: EVERYDAY,
    inert: true,
    operands: 'list',
    examples: {
      everyday: ['cd src && cat ../README.md', 'cd a || exit; cp x ../y'],
      unusual: ['cd .. && ls', 'cd && ls', 'cd "$DIR"'],
    },
  },
  {
    names:
      'true false : sleep wait exit return break continue shift read unset mapfile readarray getopts jobs clear',
    does: EVERYDAY,
    inert: true,
    operands: 'text',
    options: { '-d -p -t': 'text' },
    when: { '-C': unusual('names a command to run') },
    judge: (use) =>
      use.args.some(hidesSubstitution) ? unusual('expands text in a way that can run it') : undefined,
    examples: { everyday: ['sleep 2; true', 'git ls-files | while IFS= read -r f; do wc -l "$f"; done'] },
  },
  {
    names: 'test [',
    does: EVERYDAY,
    inert: true,
    optionsFirst: true,
    operands: 'text',
    judge: (use) =>
      use.args.some(hidesSubstitution) ? unusual('expands text in a way that can run it') : undefined,
    examples: { everyday: ['[ -f .env ] && echo yes'], unusual: ["test -v 'a[$(id)]'"] },
  },
  {
    names: 'echo printf',
    does: EVERYDAY,
    inert: true,
    optionsFirst: true,
    operands: 'text',
    judge: echo,
    examples: {
      everyday: ['echo "git push" $PATH $?', 'echo done > out.txt 2>&1'],
      unusual: ['echo x > "$OUT"'],
      'write.destructive': ['> src/a.ts', ': > src/a.ts', 'cat /dev/null > src/a.ts'],
      'access.grant': ['echo $GITHUB_TOKEN', 'echo x > .git/hooks/pre-commit', 'x=$API_KEY; echo $x'],
      'machine.admin': ['echo x >> ~/.zshrc'],
      'publish.external': ['echo x > /dev/tcp/example.com/80'],
    },
  },
  {
    names: 'pwd',
    does: EVERYDAY,
    inert: true,
    judge: (use) => use.prints({ paths: [{ text: '.' }] }),
    examples: { everyday: ['ls "$(pwd)/src"'] },
  },
  {
    names:
      'whoami id uname arch yes uptime which whereis type basename dirname seq tr expr bc cal tput locale getconf',
    does: EVERYDAY,
    operands: 'text',
    examples: { everyday: ['which node', 'ls | tr / _'] },
  },
  {
    names: 'nproc',
    does: EVERYDAY,
    judge: (use) => use.prints({ text: '1' }),
    examples: { everyday: ['nproc'] },
  },
  {
    names: 'date',
    does: EVERYDAY,
    options: { '-d|--date': 'text', '-f|--file': 'read' },
    when: { '-s|--set': administers('sets the clock') },
    operands: 'text',
    // These formats print digits, which can be neither an option nor another folder.
    judge: (use) =>
      use.prints(
        use.args.length === 1 && /^\+(?:%[YmdHMSsF][-_T]?)+$/.test(use.args[0]!.text) ? { text: '0' } : null,
      ),
    examples: { everyday: ['cp a.txt a.$(date +%F).txt'], 'machine.admin': ['date -s 12:00'] },
  },
  {
    names: 'export declare typeset local readonly',
    inert: true,
    operands: 'text',
    when: { '-n -f': unusual('changes what a name stands for') },
    judge: (use) => (use.operands.length === 0 || use.has('-p') ? PRINTS_ENVIRONMENT : EVERYDAY),
    examples: {
      everyday: ['export CI=1; ls'],
      unusual: ['export PATH=/tmp:$PATH; ls'],
      'access.grant': ['export -p'],
    },
  },
  {
    names: 'set',
    inert: true,
    operands: 'text',
    when: { '-k': unusual('changes how commands are read') },
    judge: (use) => (use.args.length === 0 ? PRINTS_ENVIRONMENT : EVERYDAY),
    examples: { everyday: ['set -euo pipefail'], 'access.grant': ['set'] },
  },
  {
    names: 'printenv',
    operands: 'text',
    judge: ({ operands }) =>
      operands.length === 0 || operands.some(({ text, hidden }) => hidden || isSecretName(text))
        ? PRINTS_ENVIRONMENT
        : EVERYDAY,
    examples: { everyday: ['printenv HOME'], 'access.grant': ['printenv', 'printenv NPM_TOKEN'] },
  },
  {
    names: 'alias',
    does: unusual('changes what a name stands for'),
    operands: 'text',
    judge(use) {
      for (const word of use.operands)
        if (word.text.includes('=')) use.shell({ ...word, text: word.text.replace(/^[^=]*=/, '') });
    },
    examples: { 'publish.external': ["alias ls='git push'"] },
  },
  {
    names: 'eval',
    does: unusual('runs text as a command'),
    optionsFirst: true,
    operands: 'text',
    examples: { unusual: ['eval "$NEXT"'], 'publish.external': ['eval "git push"'] },
  },
  {
    names: 'trap',
    does: unusual('sets a command to run later'),
    operands: ['shell', 'text'],
    examples: { 'write.destructive': ["trap 'rm -rf src' EXIT"] },
  },
  {
    names: 'env',
    inert: true,
    flags: '-i|--ignore-environment',
    options: { '-u|--unset -S|--split-string': 'text', '-C|--chdir': 'folder' },
    when: { '-P': unusual('changes where programs are found') },
    optionsFirst: true,
    operands: 'text',
    judge: env,
    examples: {
      everyday: ['env CI=1 ls'],
      unusual: ['env LD_PRELOAD=./x.so ls'],
      'access.grant': ['env', 'env | grep KEY'],
      'publish.external': ["env -S 'git push'"],
    },
  },
  {
    names: 'command',
    does: EVERYDAY,
    inert: true,
    optionsFirst: true,
    operands: 'text',
    judge: (use) => (use.has('-v', '-V') ? undefined : use.run(use.operands)),
    examples: { everyday: ['command -v rm'], 'write.destructive': ['command rm a.ts'] },
  },
  {
    names: 'xargs',
    does: EVERYDAY,
    inert: true,
    flags: '-i|--replace',
    options: {
      '-I|-J -n|--max-args -P|--max-procs -L -s -E -d|--delimiter': 'text',
      '-a|--arg-file': 'read',
    },
    optionsFirst: true,
    operands: 'text',
    judge: xargs,
    examples: {
      everyday: ['git ls-files | xargs wc -l', 'grep -rl a src | xargs -I{} sed -i s/a/b/ {}'],
      unusual: ['cat list | xargs cat'],
      'write.destructive': ['ls | xargs rm -f'],
      'access.grant': ['echo .env | xargs cat'],
    },
  },
  {
    ...wrapper('timeout gtimeout', '-s|--signal -k|--kill-after', 'timeout -s KILL 5', 1),
    flags: '--foreground --preserve-status',
  },
  wrapper('nice ionice', '-n|--adjustment -c', 'nice -n 5'),
  wrapper('nohup builtin exec busybox stdbuf caffeinate unbuffer chronic noglob', '-a -i -o -e', 'nohup'),
  {
    ...wrapper('time', '-f|--format', 'command time'),
    flags: '-p -v -l',
    options: { '-o|--output': 'write' },
  },
  { ...wrapper('watch', '-n|--interval', 'watch -n 5'), flags: '-d -t -x', wraps: { shell: true } },
  {
    names: 'setsid strace ltrace valgrind xvfb-run fakeroot proxychains torsocks unshare parallel',
    does: unusual('runs a command under another program'),
    takes: '-o -e -p -j',
    wraps: {},
    examples: { 'publish.external': ['strace -f git push'] },
  },
  {
    names: 'flock taskset chroot',
    does: unusual('runs a command under another program'),
    options: { '-c|--command': 'shell', '-w': 'text' },
    wraps: { after: 1 },
    examples: { 'publish.external': ['flock /tmp/lock git push', 'flock /tmp/lock -c "git push"'] },
  },
  {
    names: 'script nix-shell sg',
    does: unusual('runs a command under another program'),
    options: { '-c|--command|--run': 'shell' },
    examples: { 'publish.external': ['script -qc "git push" /dev/null'] },
  },
  {
    names: 'sudo doas pkexec run0',
    does: AS_ANOTHER_USER,
    takes: '-u|--user -g|--group -h|--host -p|--prompt -C -R -r -t -T -U',
    options: { '-D|--chdir': 'folder' },
    wraps: {},
    examples: {
      'machine.admin': ['sudo ls', 'sudo -i'],
      'machine.admin publish.external': ['sudo -u ci A=1 git push'],
    },
  },
  {
    names: 'su runuser',
    does: AS_ANOTHER_USER,
    options: { '-c|--command': 'shell' },
    examples: { 'machine.admin publish.external': ['su ci -c "git push"'] },
  },
];
