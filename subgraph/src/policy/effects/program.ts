import type { Access, AddedCategory, Effect } from './parts.ts';

/** Known to stay inside the project and to be recoverable, provided that the paths it touches are too. */
export const EVERYDAY = 'everyday';

/** A use is everyday only if this includes `EVERYDAY`, and no effect but `fetches`. */
export type Does = typeof EVERYDAY | Effect | readonly (typeof EVERYDAY | Effect)[];

const effect =
  (category: AddedCategory | null) =>
  (summary: string): Effect => ({ category, summary });

export const publishes = effect('publish.external');
export const destroys = effect('write.destructive');
export const administers = effect('machine.admin');
export const exposes = effect('access.grant');
export const messages = effect('message.external');
export const fetches = effect('read.external');
/** Adds no category, and is not everyday. */
export const unusual = effect(null);
/** Is unusual, because an argument chooses another program to run. */
export const steers = (summary: string): Effect => ({ ...unusual(summary), steers: true });

/** One word of a command, after the shell has expanded it. */
export interface Arg {
  text: string;
  /** A variable or a substitution hides some of it, and `text` shows that piece as it was written. */
  hidden?: boolean;
  /** It holds wildcards that the shell expands. */
  glob?: boolean;
  /** It stands for every file below a folder, hidden ones too. */
  sweeps?: boolean;
  /** It is, or names, what another part fetched. */
  downloaded?: boolean;
}

/**
 * What a word is. Besides a path that is accessed, it may be `text` that is never a path, the `folder` in
 * which the program works, or a `shell` command line. A word with no role is a `mention`: it stops being
 * everyday if it looks like a secret, or like a path outside the project.
 */
export type Role = Access | 'text' | 'folder' | 'shell';

/** What flows through a pipe, a here-document or a substitution, as far as it is known. */
export interface Stream {
  text?: string;
  /** Escapes or formats make `text` only a likeness of what flows. */
  inexact?: boolean;
  /** It is a list of these paths. */
  paths?: readonly Arg[];
  downloaded?: boolean;
}

/** One use of a program, as a `judge` sees it. An option may be asked for by any of its spellings. */
export interface Use {
  program: string;
  /** The subcommands as they were typed, such as `['pr', 'merge']`. */
  subcommands: readonly string[];
  /** The words after the subcommands that are neither options nor their values. */
  operands: readonly Arg[];
  /** How many operands stand before `--`, or null if there is none. */
  beforeDashes: number | null;
  /** Every word after the program's name. */
  args: readonly Arg[];
  /** Standard input, or null if nothing is piped or redirected into the program. */
  input: Stream | null;
  has(...options: string[]): boolean;
  values(...options: string[]): Arg[];
  /** Whether a program of this name has an entry. */
  knows(program: string): boolean;
  /** Where in the project a path may lead, from the project's folder. Empty if it leads elsewhere. */
  inProject(word: Arg): string[];
  /** Adds an effect to whatever else the use does. */
  add(effect: Effect): void;
  touch(word: Arg, role: Role): void;
  /** Reads words as a command of their own, which this one runs. */
  run(words: readonly Arg[], where?: { remote?: boolean }): void;
  /** Reads a text as a command line, which this one runs. */
  shell(line: Arg, where?: { remote?: boolean }): void;
  /** Says what the use writes to standard output. */
  prints(output: Stream | null): void;
}

/**
 * How a program or a subcommand is used. In every list and key, spaces separate names, and `|` joins the
 * spellings of one option, as in `-n|--namespace --context`. A subcommand inherits the options of its parents.
 * Short options combine (`-rf`), unless the whole word is declared (`-auto-approve`).
 */
export interface Usage {
  /** Without it the use is unknown, and not everyday. A subcommand does not inherit it. */
  does?: Does;
  /** Options with no value. Declare those with several spellings, and those that may precede a subcommand. */
  flags?: string;
  /** Options that take a value. */
  takes?: string;
  /** Options that take a value, with the value's role. */
  options?: Readonly<Record<string, Role>>;
  /** What options add. List one in `takes` too if it has a value. */
  when?: Readonly<Record<string, Effect | readonly Effect[]>>;
  /** Options that replace `does`, such as `--dry-run`. */
  instead?: Readonly<Record<string, Does>>;
  /** The role of every operand, or of each in turn, with the last role repeating. */
  operands?: Role | readonly Role[];
  /** The role of the last of two or more operands, such as the target of a copy. */
  last?: Role;
  /** Options end at the first operand, as they do for `node script.js --flag`. */
  optionsFirst?: boolean;
  /**
   * A name may be a glob (`describe-*`, `*`), which is tried after the plain names, in order. An unlisted
   * subcommand is unknown, unless the parent declares `operands`, `wraps` or `judge`, which then gets it.
   */
  subcommands?: Readonly<Record<string, Usage | Does>>;
  /**
   * The operands, but for the first `after`, are a command. With `shell` they are joined into a command line,
   * as ssh does. A `remote` command is never everyday. `alone` replaces `does` when there is no command.
   */
  wraps?: { after?: number; remote?: boolean; shell?: boolean; alone?: Does };
  /** For what the data cannot say. What it returns replaces `does`. */
  judge?: (use: Use) => Does | undefined | void;
}

export interface Program extends Usage {
  /** Its names, in lower case, with spaces between them. */
  names: string;
  /** Every option is a whole word, even with one dash, as in Go's tools. */
  wholeOptions?: boolean;
  /** A long option may be cut short, as in git and the GNU tools. */
  abbreviates?: boolean;
  /** When it is everyday it does nothing of its own, like `sleep` or a wrapper. */
  inert?: boolean;
  /** Runs for every use, whatever the subcommand. */
  always?: (use: Use) => void;
  /**
   * Commands that a test reads in /home/dev/project. A key is `everyday`, `unusual` (not everyday, and no
   * category), or exactly the categories that the commands add, with spaces between them.
   */
  examples: Readonly<Record<string, readonly string[]>>;
}
