import type { Function as ShellFunction } from 'unbash';
import { afterCd, eitherOf, startingIn, type Whereabouts } from './folders.ts';
import type { Draft, Notebook, Site } from './notebook.ts';
import { unusual, type Arg } from './program.ts';
import { changesWhatRuns, hidesSubstitution, splitAssignment, steering, Variables } from './variables.ts';

const DECLARES = new Set(['export', 'declare', 'typeset', 'local', 'readonly']);
const FILLS = new Set(['read', 'unset', 'mapfile', 'readarray', 'getopts']);

/** What one shell remembers from command to command: its folder, its variables and its functions. */
export class ShellState {
  readonly variables = new Variables();
  readonly functions = new Map<string, { node: ShellFunction; source: string }>();
  at: Whereabouts;
  disguised: boolean;
  positional: readonly Arg[] | null = null;
  private readonly notebook: Notebook;

  constructor(notebook: Notebook, site: Site) {
    this.notebook = notebook;
    this.at = startingIn(site.folders, site.fallbacks);
    this.disguised = site.disguised;
  }

  variable(name: string): Arg | null {
    const set = this.variables.get(name);
    if (set !== undefined) return set;
    const { folders } = this.at;
    if (/^[1-9]$/.test(name)) return this.positional?.[Number(name) - 1] ?? null;
    if (name === 'IFS') return { text: ' \t\n' };
    if (name === 'HOME') return { text: '~' };
    if (name === 'PWD')
      return folders.length === 1 && folders[0]?.startsWith('/') ? { text: folders[0] } : null;
    return null;
  }

  assign(part: Draft, name: string, value: Arg | null): void {
    this.variables.set(
      name,
      value?.hidden && !value.downloaded && !/\$\{?\w/.test(value.text) ? null : value,
    );
    if (value && hidesSubstitution(value)) this.notebook.add(part, unusual('stores a command in a variable'));
    if (!changesWhatRuns(name, value ?? { text: '', hidden: true }, this.notebook.places.project)) return;
    this.disguised = true;
    this.notebook.add(part, steering(name));
  }

  /** Reads commands that run in a copy of this shell, and so leave nothing behind. */
  inSubshell<T>(read: () => T): T {
    const { at, disguised, positional } = this;
    const mark = this.variables.mark();
    const result = read();
    this.variables.undoSince(mark);
    Object.assign(this, { at, disguised, positional });
    return result;
  }

  /** Reads commands that may not run. Says whether they changed what was known before them. */
  inBranch(read: () => void): boolean {
    const { at } = this;
    const mark = this.variables.mark();
    read();
    const moved = this.at.folders.some((folder) => !at.folders.includes(folder));
    this.at = eitherOf(at, this.at);
    return this.variables.forgetSince(mark) || moved;
  }

  /** Follows a builtin that changes this shell. */
  follow(part: Draft, [first, ...args]: readonly Arg[], site: Site): void {
    const name = first?.text ?? '';
    const operands = args.filter(({ text }) => !/^-./.test(text));
    if (name === 'cd' || name === 'pushd' || name === 'popd') {
      const elsewhere = name === 'cd' ? { text: '~' } : { text: '-' };
      const target = /^\+\d/.test(operands[0]?.text ?? '')
        ? { text: '', hidden: true }
        : (operands[0] ?? elsewhere);
      this.at = afterCd(this.at, target, this.notebook.places);
      // Only one step back is remembered, so a second `popd` leads to an unknown folder.
      if (name === 'popd') this.at = { ...this.at, previous: [null] };
    } else if (DECLARES.has(name)) {
      for (const word of operands) {
        const [variable, value] = splitAssignment(word) ?? [];
        const isPlain = operands.length === args.length && !word.text.startsWith(`${variable}+`);
        if (variable && value) this.assign(part, variable, isPlain ? value : null);
        else if (word.hidden) this.disguised = true;
        else if (name !== 'export') this.variables.set(word.text, null);
      }
    } else if (FILLS.has(name)) {
      const paths = name === 'read' && operands.length === 1 ? site.input?.paths : undefined;
      for (const { text } of operands) this.assign(part, text, paths?.length === 1 ? paths[0]! : null);
    } else if (name === 'shift' || name === 'set') {
      this.positional = null;
    } else if (name === 'printf' && args[0]?.text.startsWith('-v')) {
      this.assign(part, args[0].text.slice(2) || (args[1]?.text ?? ''), null);
    } else if (name === 'alias' || name === 'shopt' || name === 'enable' || name === 'hash') {
      this.disguised ||= !part.everyday;
    }
  }
}
