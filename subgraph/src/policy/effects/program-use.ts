import { findProgram, programName } from './catalog.ts';
import { RUNS_DOWNLOAD, type Draft, type Notebook, type Site } from './notebook.ts';
import { flagsOf, parseUse, type ParsedUse } from './options.ts';
import type { Effect } from './parts.ts';
import {
  EVERYDAY,
  unusual,
  type Arg,
  type Does,
  type Program,
  type Role,
  type Stream,
  type Use,
} from './program.ts';
import { splitAssignment } from './variables.ts';

/** What reading a simple command needs from the shell around it. */
export interface Shell {
  notebook: Notebook;
  /** Reads a command line that a new shell runs. */
  readLine(line: string, site: Site): void;
  /** Reads the words of a command that another one runs. */
  readWords(words: readonly Arg[], site: Site): ReadCommand;
}

export interface ReadCommand {
  part: Draft;
  output: Stream | null;
}

const PROSE_OPTION = /^--(?:body|message|title|description|comment|notes)$/;
const OTHER_HOST = /^[\w+:]{1,32}:\/\/(?!\/|(?:localhost|127\.0\.0\.1)(?::\d+)?(?:\/|$))/;
const SWITCHED_OFF = /^(?:f|false|none|no|0)$/i;
const texts = (words: readonly Arg[]) => words.map(({ text }) => text);
const asList = <T>(given: T | readonly T[]): readonly T[] => (Array.isArray(given) ? given : [given as T]);
const listed = (does: Does | undefined) => asList<Effect | typeof EVERYDAY>(does ?? []);
const looksLikePath = ({ text, hidden }: Arg) =>
  hidden || (/[/.~]|^id_/.test(text) && !/\s|(?<!^file):\/\//.test(text));

/** One use of a program: it applies the program's entry to the words, and is what a `judge` sees. */
export class ProgramUse implements Use {
  readonly program: string;
  readonly args: readonly Arg[];
  readonly subcommands: readonly string[];
  readonly operands: readonly Arg[];
  readonly beforeDashes: number | null;
  readonly input: Stream | null;
  output: Stream | null = null;
  private readonly shellAround: Shell;
  private readonly part: Draft;
  private readonly entry: Program;
  private readonly parsed: ParsedUse;
  private site: Site;
  private wrapsAnother = false;

  constructor(shell: Shell, part: Draft, entry: Program, args: readonly Arg[], site: Site) {
    this.shellAround = shell;
    this.part = part;
    this.entry = entry;
    this.site = site;
    this.parsed = parseUse(entry, args);
    this.program = part.program ?? '';
    this.args = args;
    this.subcommands = this.parsed.subcommands;
    this.operands = this.parsed.operands;
    this.beforeDashes = this.parsed.beforeDashes;
    this.input = site.input;
    part.operands = [...this.subcommands, ...texts(this.operands)];
    part.flags = flagsOf(this.parsed);
  }

  has(...options: string[]): boolean {
    return options.some((option) => this.part.flags.has(option));
  }

  values(...options: string[]): Arg[] {
    return this.parsed.options
      .filter(({ spellings, value }) => value && spellings.some((spelling) => options.includes(spelling)))
      .map(({ value }) => value!);
  }

  knows(program: string): boolean {
    return findProgram(programName(program)) !== undefined;
  }

  inProject({ text }: Arg): string[] {
    const { places } = this.shellAround.notebook;
    return this.site.folders.flatMap((folder) => {
      const path = places.resolve(text, folder);
      return (path === null ? null : places.inProject(path)) ?? [];
    });
  }

  add(effect: Effect): void {
    this.shellAround.notebook.add(this.part, effect);
  }

  prints(output: Stream | null): void {
    this.output = output;
  }

  touch(word: Arg, role: Role): void {
    const { notebook } = this.shellAround;
    if (role === 'text' || (word.text === '-' && role !== 'remove')) return;
    if (role === 'shell') return this.shell(word);
    if (role === 'mention') {
      const value = splitAssignment(word)?.[1] ?? word;
      if (OTHER_HOST.test(value.text) && this.part.everyday)
        this.add(unusual('is given an address on another host'));
      if (looksLikePath(value))
        notebook.touch(this.part, { ...value, text: value.text.replace(/^@/, '') }, role, this.site);
      return;
    }
    notebook.touch(this.part, word, role === 'folder' ? 'list' : role, this.site);
    if (role !== 'folder') return;
    const folders = this.site.folders.map((from) =>
      word.hidden ? null : notebook.places.resolve(word.text, from),
    );
    this.site = { ...this.site, folders, fallbacks: [] };
  }

  run(words: readonly Arg[], where?: { remote?: boolean }): void {
    if (words.length === 0) return;
    const site = { ...this.inside(where), text: texts(words).join(' ') };
    this.output = this.shellAround.notebook.nested(() => this.shellAround.readWords(words, site)).output;
  }

  shell(line: Arg, where?: { remote?: boolean }): void {
    if (line.downloaded) this.add(RUNS_DOWNLOAD);
    if (line.hidden) this.add(unusual('runs a command that a variable hides'));
    this.shellAround.readLine(line.text, this.inside(where));
  }

  /** Reads the use. `otherwise` is what it does if the entry does not say. */
  read(otherwise: Does): void {
    const { usage } = this.parsed.grammar;
    this.readOptions();
    const withoutCommand = this.readOperands();
    this.entry.always?.(this);
    const judged = usage.judge?.(this) ?? undefined;
    const asksForHelp =
      this.part.known &&
      this.args.length === this.subcommands.length + 1 &&
      (this.args.at(-1)!.text === '--help' || this.args[0]!.text === '--version');
    const does = listed(
      asksForHelp ? EVERYDAY : (this.instead() ?? judged ?? withoutCommand ?? usage.does ?? otherwise),
    );
    const declaredEveryday = does.includes(EVERYDAY);
    for (const effect of does) {
      if (effect === EVERYDAY) continue;
      if (declaredEveryday && effect.category === 'read.external') this.part.effects.push(effect);
      else this.add(effect);
    }
    if (does.length === 0 || (this.parsed.uncertain && this.part.everyday))
      this.add(unusual(`uses ${this.program} in a way that is not known`));
    if (!declaredEveryday && !this.wrapsAnother) this.noteCode();
    this.checkMoves();
    this.checkFolder();
  }

  private inside(where: { remote?: boolean } | undefined): Site {
    this.wrapsAnother = true;
    const site = { ...this.site, wrapper: this.part, disguised: this.part.disguised };
    return where?.remote ? { ...site, remote: true, folders: [null], fallbacks: [] } : site;
  }

  private readOptions(): void {
    const { options, grammar } = this.parsed;
    for (const { value, role } of options) if (value && role === 'folder') this.touch(value, role);
    for (const { spellings, value, role } of options) {
      if (value && role !== 'folder') this.touch(value, role ?? 'mention');
      for (const spelling of spellings)
        for (const effect of listed(grammar.when.get(spelling))) if (effect !== EVERYDAY) this.add(effect);
      if (/[$`]/.test(spellings[0]!)) this.add(unusual('has an option that a variable hides'));
    }
  }

  /** Gives each operand its role. Returns what a wrapper does if it was given no command. */
  private readOperands(): Does | undefined {
    const { usage, when } = this.parsed.grammar;
    const { wraps, last } = usage;
    const own = wraps ? this.operands.slice(0, wraps.after ?? 0) : this.operands;
    const roles = asList<Role>(usage.operands ?? 'mention');
    own.forEach((word, at) => {
      const isLast = last && at > 0 && at === own.length - 1;
      this.touch(word, isLast ? last : (roles[at] ?? roles.at(-1) ?? 'mention'));
      const mayBeOption = word.hidden && /^[$`]/.test(word.text) && at < (this.beforeDashes ?? Infinity);
      if (mayBeOption && when.size > 0) this.add(unusual('has an argument that a variable hides'));
    });
    if (!wraps) return undefined;
    const command = this.operands.slice(own.length);
    if (command.length === 0) return wraps.alone;
    if (wraps.shell) this.shell(joined(command), wraps);
    else this.run(command, wraps);
    return undefined;
  }

  private instead(): Does | undefined {
    const { options, grammar } = this.parsed;
    // npm takes a `false` after a flag as that flag's value.
    if (grammar.instead.size === 0 || this.operands.some(({ text }) => text === 'false')) return undefined;
    // The last mention of an option decides, as in `--dry-run --dry-run=false`.
    const given = new Map(
      options.flatMap(({ spellings, value }) => spellings.map((name) => [name, value] as const)),
    );
    for (const { spellings, doubtful } of options) {
      if (doubtful) continue;
      const isOff = (name: string) =>
        given.get(name)?.hidden ||
        SWITCHED_OFF.test(given.get(name)?.text ?? '') ||
        given.has(`--no${name.slice(1)}`);
      const does = spellings.map((name) => grammar.instead.get(name)).find(Boolean);
      if (does && !spellings.some(isOff)) return does;
    }
    return undefined;
  }

  /** What is sent to people is prose. Any other text that an unusual program is given may be code. */
  private noteCode(): void {
    const sends = ({ category }: Effect) =>
      category === 'message.external' || category === 'publish.external';
    if (this.part.effects.some(sends)) return;
    const prose = new Set(this.args.filter((_, at) => PROSE_OPTION.test(this.args[at - 1]?.text ?? '')));
    const given = [...this.operands, ...this.parsed.options.flatMap(({ value }) => value ?? [])].filter(
      (word) => !prose.has(word),
    );
    this.part.code = [...texts(given), this.input?.text ?? ''].filter((text) => /[\s(;]/.test(text));
  }

  /** Removing temporary files and build output is everyday, so moving work among them must not be. */
  private checkMoves(): void {
    const { paths } = this.part;
    if (
      paths.some(({ access, place }) => access === 'move' && place === 'project') &&
      paths.some(({ access, place }) => access === 'write' && (place === 'build' || place === 'temporary'))
    )
      this.add(unusual('moves files to where they are not kept'));
  }

  private checkFolder(): void {
    if (this.site.remote) return this.add(unusual('runs on another machine or in a container'));
    if (!this.part.everyday || this.entry.inert) return;
    const namesItsFiles = this.part.paths.some(({ access }) => access !== 'mention' && access !== 'list');
    for (const folder of this.site.folders) {
      const place = folder === null ? 'unknown' : this.shellAround.notebook.places.placeOf(folder);
      if (place === 'unknown') this.add(unusual('runs in a folder that cannot be told'));
      else if (place === 'outside' || (place === 'temporary' && !namesItsFiles))
        this.add(unusual('runs outside the project'));
    }
  }
}

/** Words as the one command line that `eval` or ssh makes of them. */
export const joined = (words: readonly Arg[]): Arg => ({
  text: texts(words).join(' '),
  hidden: words.some(({ hidden }) => hidden),
  downloaded: words.some(({ downloaded }) => downloaded),
});
