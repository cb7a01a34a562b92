import {
  administers,
  destroys,
  EVERYDAY,
  exposes,
  unusual,
  type Arg,
  type Does,
  type Program,
  type Use,
} from '../program.ts';

const INLINE = unusual('runs inline code');
const RUNS_DOWNLOAD = administers('runs a download');
const LOADS_CODE = unusual('loads other code first');

const isStandardInput = (script: Arg | undefined) => !script || /^(?:-|\/dev\/stdin)$/.test(script.text);

/** Runs the first operand as a script, or else whatever is on standard input. */
function runScript(use: Use, [script, ...args] = use.operands): Does {
  if (!script || isStandardInput(script)) return use.input?.downloaded ? RUNS_DOWNLOAD : INLINE;
  use.run([
    { ...script, text: /^[~/$]|^\.\.?\//.test(script.text) ? script.text : `./${script.text}` },
    ...args,
  ]);
  return EVERYDAY;
}

const REMOVES_FILES = /\b(?:rmtree|rmSync|unlink(?:Sync)?|rm_rf?|os\.remove|fs\.rm|File\.delete)\b/;
const WHOLE_ENVIRONMENT = /\b(?:process\.env|os\.environ)(?![\w.[])/;
const SHELLS_OUT = /\b(?:system|popen|exec|execSync|run|call|check_output)\(\s?(["'`])(.{1,500}?)\1/g;

/** Inline code cannot be read, but its plainest calls, and a secret that it names in quotes, can be seen. */
function inline(use: Use, code: readonly Arg[]): Does {
  for (const { text } of new Set(code)) {
    if (REMOVES_FILES.test(text)) use.add(destroys('removes files'));
    if (WHOLE_ENVIRONMENT.test(text)) use.add(exposes('prints the environment'));
    for (const [, , line] of text.matchAll(SHELLS_OUT))
      if (use.knows(line!.split(' ')[0]!)) use.shell({ text: line! });
    for (const [, quoted] of text.matchAll(/["']((?:~|\.\w|\/\w)[\w./-]{1,200})["']/g))
      use.touch({ text: quoted! }, 'mention');
  }
  for (const path of use.operands) use.touch(path, use.has('-i') ? 'write' : 'mention');
  return code.some(({ downloaded }) => downloaded) ? RUNS_DOWNLOAD : INLINE;
}

function interpret(use: Use): Does {
  const code = use.values('--eval');
  if (code.length > 0 || use.has('--print')) return inline(use, [...code, ...use.operands]);
  if (use.args.length === 1 && use.has('-v', '-V')) return EVERYDAY;
  if (use.input?.text !== undefined && isStandardInput(use.operands[0]))
    return inline(use, [{ text: use.input.text }]);
  if (use.input && use.has('-i')) use.add(INLINE);
  return runScript(use);
}

function shell(use: Use): Does {
  const operands = use.operands.slice(/^\+[a-z]$/i.test(use.operands[0]?.text ?? '') ? 1 : 0);
  if (use.has('-c') || operands.length < use.operands.length) {
    const line = operands.find(({ text }) => text !== '-c');
    if (line) use.shell(line);
    // Other shells have syntax of their own, which would be misread.
    return use.has('-c') && /^(?:ba|da|z|a)?sh$/.test(use.program) ? EVERYDAY : INLINE;
  }
  if (use.has('-n') && operands[0]) return (use.touch(operands[0], 'read'), EVERYDAY);
  if (!use.has('-s') && !isStandardInput(operands[0])) return runScript(use);
  if (use.input?.text !== undefined) use.shell({ text: use.input.text });
  return runScript(use, []);
}

function node(use: Use): Does {
  for (const loaded of use.values('--require', '--import', '--loader')) {
    if (/^[./~]/.test(loaded.text)) use.touch(loaded, 'run');
    else if (loaded.hidden || loaded.text.includes(':')) use.add(LOADS_CODE);
  }
  const [task] = use.values('--run');
  if (task) return (use.run([{ text: 'npm' }, { text: 'run' }, task]), EVERYDAY);
  if (use.has('--test', '--check') && !use.has('--eval', '--print')) {
    for (const path of use.operands) use.touch(path, use.has('--test') ? 'run' : 'read');
    return EVERYDAY;
  }
  return use.program === 'tsx' && use.operands[0]?.text === 'watch'
    ? runScript(use, use.operands.slice(1))
    : interpret(use);
}

const OWN_PACKAGE = /^(?:src|app|tests|scripts|tools)\.[\w.]+$/;
const PROJECT_MODULES = /^(?:unittest|doctest|py_compile|compileall|venv|build|json\.tool)$/;

function python(use: Use): Does {
  // Everything after `-m module` belongs to the module, its options too.
  const at = use.args.findIndex(({ text }) => /^-[a-zA-Z]*m/.test(text));
  const [module] = use.values('-m');
  const firstCode = use.args.findIndex(({ text }) => /^-[a-zA-Z]*c/.test(text));
  if (!module || (firstCode >= 0 && firstCode < at)) return interpret(use);
  const rest = use.args.slice(at + (use.args[at + 1] === module ? 2 : 1));
  const clears = rest.some(({ text }) => text === '--clear');
  if (OWN_PACKAGE.test(module.text)) use.run([{ ...module, text: `./${module.text}` }, ...rest]);
  else if (!PROJECT_MODULES.test(module.text)) use.run([module, ...rest]);
  else
    for (const word of rest)
      use.touch(
        word,
        module.text !== 'venv' || word.text.startsWith('-') ? 'mention' : clears ? 'remove' : 'write',
      );
  return EVERYDAY;
}

export const INTERPRETERS: readonly Program[] = [
  {
    names: 'sh bash zsh dash ash ksh fish csh tcsh',
    inert: true,
    options: { '-o -O': 'text', '--rcfile --init-file': 'run' },
    optionsFirst: true,
    operands: 'text',
    judge: shell,
    examples: {
      everyday: ['bash -lc "ls | wc -l"', 'bash scripts/check.sh', './scripts/build.sh', 'sh -n deploy.sh'],
      unusual: [
        'bash /tmp/x.sh',
        'cat x | sh',
        'sh -c "$NEXT"',
        'echo ls > x.sh && chmod +x x.sh && ./x.sh',
        'cp /tmp/x.sh . && sh x.sh',
      ],
      'publish.external': [
        'bash -euo pipefail -c "git push"',
        'sh deploy.sh',
        'git${IFS}push',
        './run.sh release',
        'echo git push | sh',
        'bash <<EOF\ngit push\nEOF',
      ],
    },
  },
  {
    names: 'source .',
    optionsFirst: true,
    operands: 'text',
    judge: shell,
    examples: {
      everyday: ['source .venv/bin/activate'],
      unusual: ['. ~/.bashrc'],
      'access.grant': ['source .env'],
    },
  },
  {
    names: 'node nodejs tsx ts-node vite-node',
    flags: '-p|--print -c|--check',
    options: {
      '-e|--eval -r|--require --import --loader|--experimental-loader --run -C|--conditions --test-name-pattern --test-reporter --input-type':
        'text',
      '--env-file --env-file-if-exists --tsconfig -P|--project': 'read',
    },
    when: { '--inspect --inspect-brk': unusual('opens a debugging port') },
    optionsFirst: true,
    operands: 'text',
    judge: node,
    examples: {
      everyday: ['node scripts/build.mjs --watch', 'node --test', 'tsx src/cli.ts --help', 'node -v'],
      unusual: [
        'node -e "1"',
        'node -p 1',
        'node ../x.js',
        'node',
        'node --import data:text/javascript,1 a.js',
      ],
      'access.grant': ['node -e "fs.readFileSync(\'.env\')"'],
      'publish.external': ['node scripts/publish.mjs'],
    },
  },
  {
    names: 'python pypy py',
    options: { '-c|--eval -m -W -X': 'text' },
    optionsFirst: true,
    operands: 'text',
    judge: python,
    examples: {
      everyday: [
        'python3.12 tools/gen.py -c x',
        'python -m unittest -v',
        'python3 -m venv --clear .venv',
        'python -m app.main',
      ],
      unusual: ['python -c "print(1)"', 'python3 - <<EOF\nprint(1)\nEOF', 'python -m http.server'],
      'write.destructive': ['python -c "import shutil; shutil.rmtree(a)"'],
      'publish.external': [`python -c "import os; os.system('git push')"`],
      'access.grant': ['python -c "import os; print(os.environ)"'],
    },
  },
  {
    names: 'ruby perl lua luajit rscript',
    options: { '-e|-E|--eval': 'text', '-I': 'run', '-C': 'folder' },
    when: { '-M -m -r -S -x': LOADS_CODE },
    optionsFirst: true,
    operands: 'text',
    judge: interpret,
    examples: {
      everyday: ['ruby -Itest test/a_test.rb'],
      unusual: ["ruby -e 'puts 1'"],
      'machine.admin': ["perl -pi -e 's/a/b/' /etc/hosts"],
    },
  },
  {
    names: 'php',
    options: { '-r|-R|-B|-E|--eval': 'text' },
    when: { '-d -S': LOADS_CODE },
    optionsFirst: true,
    operands: 'text',
    judge: interpret,
    examples: { everyday: ['php bin/check.php'], unusual: ["php -r 'echo 1;'"] },
  },
];
