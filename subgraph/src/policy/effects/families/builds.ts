import { EVERYDAY, steers, type Does, type Program, type Use } from '../program.ts';
import { changesWhatRuns } from '../variables.ts';
import {
  ADDS_PACKAGES,
  CHANGES_DATABASE,
  DELETES_DATA,
  fixesWith,
  INLINE_CODE,
  installs,
  INSTALLS_LISTED,
  INSTALLS_OUTSIDE,
  NAMES_PROGRAM,
  projectTools,
  PUBLISHES_PACKAGE,
  RUNS_COMMAND,
  runsTasks,
} from './common.ts';

function targets(use: Use): Does {
  for (const word of use.operands) {
    const [, name, text = ''] = /^([\w.]+)[:+?!]{0,2}=(.*)$/s.exec(word.text) ?? [];
    // A recipe pastes a variable into its command line.
    if (name === undefined) runsTasks(use, [word]);
    else if (word.hidden || /!=|[$`;|&<>\n]/.test(word.text) || changesWhatRuns(name, { text }))
      use.add(steers(`sets ${name}, which changes what runs`));
    if (use.program !== 'just' && use.program !== 'task' && /^(?:un)?install$/.test(word.text))
      use.add(INSTALLS_OUTSIDE);
  }
  return use.values('-f').some(({ text }) => /^(?:-|\/dev\/.*)$/.test(text)) ? INLINE_CODE : EVERYDAY;
}

export const BUILDS: readonly Program[] = [
  {
    names: 'make gmake ninja just task mage',
    takes: '-E|--eval --shell --set',
    options: {
      '-C|--directory|-d|--dir|--working-directory': 'folder',
      '-f|--file|--makefile|--justfile|--taskfile': 'run',
    },
    when: { '-E|--eval -c|--command --shell --set': NAMES_PROGRAM },
    judge: targets,
    examples: {
      everyday: [
        'make',
        'make -j4 -C lib test V=1',
        'just lint',
        'make clean build',
        'make -j$(nproc) CFLAGS=-O2',
      ],
      unusual: ['make SHELL=./x', 'make -f /tmp/Makefile', 'make test ARGS="; id"', 'echo x | make -f -'],
      'publish.external': ['make build deploy', 'just release'],
      'machine.admin': ['make install'],
    },
  },
  {
    names: 'mise',
    subcommands: {
      'run r': { judge: targets },
      'exec x': { does: NAMES_PROGRAM, judge: (use) => use.run(use.operands.slice(use.beforeDashes ?? 0)) },
      'install i use upgrade': INSTALLS_OUTSIDE,
    },
    examples: { everyday: ['mise run test'], 'publish.external': ['mise exec node@22 -- npm publish'] },
  },
  {
    names: 'cmake ctest meson',
    options: { '-B --build': 'write', '-S -P': 'run', '-D -G -R': 'text' },
    takes: '-t|--target',
    when: { '--install': INSTALLS_OUTSIDE, '--build-and-test': NAMES_PROGRAM },
    judge(use) {
      if (use.program === 'cmake' && use.has('-E')) return NAMES_PROGRAM;
      const goals = [...use.values('--target'), ...use.operands];
      return goals.some(({ text }) => text === 'install')
        ? INSTALLS_OUTSIDE
        : runsTasks(use, use.values('--target'));
    },
    examples: {
      everyday: [
        'cmake -S . -B build -DCMAKE_BUILD_TYPE=Release',
        'cmake --build build --config Release',
        'ctest',
      ],
      unusual: ['cmake -E rm -rf src'],
      'machine.admin': ['cmake --install build', 'cmake --build build --target install'],
    },
  },
  projectTools(
    'gcc g++ cc c++ clang clang++ rustc javac kotlinc swiftc protoc',
    { everyday: ['gcc -Wall -O2 -o app main.c'], 'machine.admin': ['cc a.c -o /usr/bin/a'] },
    {
      wholeOptions: true,
      options: { '-o -d --out-dir': 'write' },
      when: { '-wrapper -fplugin --plugin': NAMES_PROGRAM },
    },
  ),
  projectTools(
    'clang-format clang-tidy rustfmt shellcheck shfmt hadolint actionlint tflint ktlint swiftlint phpunit phpstan pest',
    { everyday: ['clang-format -i a.c', 'shellcheck deploy.sh'] },
    fixesWith('-i', '-w'),
  ),
  {
    names: 'bazel bazelisk swift zig dart flutter mix cabal stack',
    when: { '--run_under': NAMES_PROGRAM },
    subcommands: {
      'build test clean query analyze format fmt compile doctor version': {
        does: EVERYDAY,
        operands: 'text',
        // Bazel's `//app` is a label in the project.
        judge: (use) =>
          use.operands.forEach((word) => word.text.startsWith('//') || use.touch(word, 'mention')),
      },
      run: { judge: (use) => runsTasks(use, use.operands.slice(0, 1)), operands: ['run', 'mention'] },
      'deps.get': INSTALLS_LISTED,
      pub: {
        subcommands: { get: INSTALLS_LISTED, 'add upgrade': ADDS_PACKAGES, publish: PUBLISHES_PACKAGE },
      },
      'hex.publish upload': PUBLISHES_PACKAGE,
      'ecto.drop ecto.reset ecto.rollback': DELETES_DATA,
    },
    always: (use) => (use.program === 'mix' && use.has('-e', '--eval') ? use.add(INLINE_CODE) : undefined),
    examples: {
      everyday: ['bazel test //app/...', 'flutter pub get'],
      'publish.external': ['dart pub publish'],
    },
  },
  {
    names: 'dotnet',
    subcommands: {
      'build test run clean format list pack publish new sln': {
        does: EVERYDAY,
        options: { '-o|--output': 'write' },
      },
      restore: INSTALLS_LISTED,
      add: ADDS_PACKAGES,
      'tool workload': INSTALLS_OUTSIDE,
      nuget: { subcommands: { 'push delete': PUBLISHES_PACKAGE } },
      ef: { subcommands: { database: { subcommands: { drop: DELETES_DATA, update: CHANGES_DATABASE } } } },
    },
    examples: { everyday: ['dotnet test -c Release'], 'publish.external': ['dotnet nuget push a.nupkg'] },
  },
  {
    names: 'composer',
    subcommands: {
      install: { judge: installs },
      'show validate dump-autoload test lint': EVERYDAY,
      'require update': ADDS_PACKAGES,
      'run run-script': { judge: (use) => runsTasks(use) },
      exec: RUNS_COMMAND,
      'global self-update': INSTALLS_OUTSIDE,
    },
    examples: { everyday: ['composer install'], 'read.external': ['composer require a/b'] },
  },
  {
    names: 'artisan',
    subcommands: {
      'test serve make:* route:list migrate:status': EVERYDAY,
      'db:wipe migrate:fresh migrate:refresh migrate:reset migrate:rollback': DELETES_DATA,
    },
    examples: { everyday: ['php artisan test'], 'write.destructive': ['php artisan migrate:fresh'] },
  },
];
