import type { Category } from '../categories.ts';

/** Which of a tool's arguments mean what. Each is a name or a dotted path, which may go through lists. */
export interface ArgumentRoles {
  /** A command line, or the words of one command as a list. */
  shell?: string | null;
  reads?: readonly string[] | null;
  writes?: readonly string[] | null;
  /** Paths that the call moves away, such as the source of a rename. */
  moves?: readonly string[] | null;
  /** A unified diff, or a patch in the format of Codex's apply_patch. */
  patch?: string | null;
  /** What the call looks for in the files that it reads. It prints the lines that match. */
  search?: string | null;
  /** The folder in which the call runs, where the caller can choose it. */
  workdir?: string | null;
}

/** Where the agent works. Its host says so, never the model. */
export interface CallContext {
  cwd?: string | null;
  projectDir?: string | null;
  home?: string | null;
}

/** The categories that a call's arguments can add to those of its tool. */
export type AddedCategory = Extract<
  Category,
  | 'publish.external'
  | 'write.destructive'
  | 'machine.admin'
  | 'access.grant'
  | 'message.external'
  | 'read.external'
>;

/** Something that a part does. One with no category only says why the part is not everyday. */
export interface Effect {
  category: AddedCategory | null;
  /** Plain words with no subject, such as "pushes to origin". */
  summary: string;
  /** An argument makes the program run another, so the command's first words do not tell what runs. */
  steers?: boolean;
}

/**
 * `list` sees names alone, `search` reads everything below a folder, and `run` runs a file as code.
 * `mention` is a word that looks like a path, given to a program whose use of it is unknown.
 */
export type Access = 'list' | 'read' | 'search' | 'run' | 'write' | 'move' | 'remove' | 'mention';

/** `build` is build output in the project. `unknown` is a path that a variable or a missing context hides. */
export type Place = 'project' | 'build' | 'temporary' | 'outside' | 'remote' | 'unknown';

export interface TouchedPath {
  /** The path without `.` and `..`. It is absolute as far as the context tells. */
  path: string;
  /** The path holds wildcards, and stands for whatever they match. */
  glob: boolean;
  access: Access;
  place: Place;
}

/** One simple command, one redirection, or one path that a file tool is given. */
export interface CallPart {
  /** The argument that the part comes from. */
  field: string;
  /** That argument is a command, and not a file tool's path or patch. */
  fromShell: boolean;
  text: string;
  /** Where the part stands in that argument. One inside `sh -c '…'` has the span of the quoted word. */
  span: { start: number; end: number } | null;
  /** The program's name in lower case, without its folder. It is null for a path, and when hidden. */
  program: string | null;
  /** The program and its arguments, without quotes and redirections. */
  words: readonly string[];
  /** The subcommands, then the operands, without options and their values. */
  operands: readonly string[];
  /** The options given, each under every spelling that it is known by, and again as `name=value`. */
  flags: ReadonlySet<string>;
  /** Texts that the program may run as code in a language that is not read, such as Python or SQL. */
  code: readonly string[];
  /** Reading has an entry for the program, and so knows whether its words hold another command. */
  known: boolean;
  paths: readonly TouchedPath[];
  /** The patterns of the call, if its tool has the role `search`. */
  searchesFor?: readonly string[];
  /** A part that is not everyday has at least one. */
  effects: readonly Effect[];
  everyday: boolean;
  /** The part is everyday and does nothing of its own, as `cd` and `timeout` do, so it needs no permission. */
  inert: boolean;
  /** False if the text does not parse or is past a limit, so that nothing is known of it. */
  readable: boolean;
  /** A variable or a setting changes what the words run, so they do not tell what the part does. */
  disguised: boolean;
  /** A variable or a substitution hides one of its arguments. */
  hasHiddenWords: boolean;
  /** It starts on this machine in a folder that is not known to be in the project. */
  startsElsewhere: boolean;
  /** The part that runs this one, such as `sudo` or `sh -c`. */
  wrapper: CallPart | null;
  /** The part whose output is piped into this one. */
  pipedFrom: CallPart | null;
}

export interface CallReading {
  parts: readonly CallPart[];
  /** Every category that some part adds. */
  categories: readonly AddedCategory[];
  /** There is at least one part, and every part is everyday. */
  everyday: boolean;
}
