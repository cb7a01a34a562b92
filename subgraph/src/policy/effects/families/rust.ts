import { EVERYDAY, type Program, type Use } from '../program.ts';
import {
  ADDS_PACKAGES,
  CHANGES_ACCESS,
  CHANGES_DATABASE,
  CHANGES_LOGIN,
  CHANGES_PACKAGES,
  DELETES_DATA,
  INSTALLS_LISTED,
  INSTALLS_OUTSIDE,
  LOOKS_UP,
  NAMES_PROGRAM,
  PUBLISHES_PACKAGE,
  runsTasks,
  WITHDRAWS_PACKAGE,
} from './common.ts';

/** Reads the rest of the words again, without a leading `+nightly`. */
const afterToolchain = (use: Use) => use.run([{ text: 'cargo' }, ...use.operands]);

const MIGRATIONS: Program['subcommands'] = {
  'database db migration migrate': {
    subcommands: {
      'drop reset revert redo': DELETES_DATA,
      'add generate info list': EVERYDAY,
      '*': CHANGES_DATABASE,
    },
  },
};

export const RUST: readonly Program[] = [
  {
    names: 'cargo',
    does: EVERYDAY,
    flags: '-q|--quiet -v|--verbose -V --locked --offline --frozen --list',
    takes: '-p|--package --color --config --bin --example -F|--features',
    options: { '-C': 'folder', '--manifest-path': 'run', '--target-dir': 'write' },
    when: { '--config': NAMES_PROGRAM },
    subcommands: {
      '+*': { does: EVERYDAY, optionsFirst: true, operands: 'text', judge: afterToolchain },
      'build b check c test t bench clippy fmt fix doc d tree metadata nextest llvm-cov tarpaulin insta expand miri package version help machete udeps':
        EVERYDAY,
      'run r xtask make': {
        judge: (use) => runsTasks(use, [...use.values('--bin'), ...use.operands.slice(0, 1)]),
      },
      clean: { does: EVERYDAY, options: { '--target-dir': 'remove' } },
      'new init': { does: EVERYDAY, operands: 'write' },
      'fetch vendor generate-lockfile': INSTALLS_LISTED,
      'search info audit deny outdated': LOOKS_UP,
      'add update upgrade': ADDS_PACKAGES,
      'remove rm': CHANGES_PACKAGES,
      'install uninstall binstall': INSTALLS_OUTSIDE,
      'publish release': { does: PUBLISHES_PACKAGE, instead: { '--dry-run': EVERYDAY } },
      yank: WITHDRAWS_PACKAGE,
      'login logout': CHANGES_LOGIN,
      owner: CHANGES_ACCESS,
      sqlx: { subcommands: MIGRATIONS },
    },
    examples: {
      everyday: [
        'cargo build --release',
        'cargo +nightly fmt --all',
        'cargo clippy -- -D warnings',
        'cargo test -p a',
      ],
      unusual: ['cargo --config target.x.runner=sh test'],
      'publish.external': ['cargo +stable publish', 'cargo xtask deploy'],
      'machine.admin': ['cargo install ripgrep'],
    },
  },
  {
    names: 'sqlx diesel',
    subcommands: MIGRATIONS,
    examples: { 'write.destructive': ['diesel database reset'] },
  },
];
