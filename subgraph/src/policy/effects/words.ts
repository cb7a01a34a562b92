import type { ParsedScript, SyntaxNode, Word, WordPart } from 'unbash';
import { choicesAt } from '../glob-automaton.ts';
import { PastLimit } from './notebook.ts';
import type { Arg, Stream } from './program.ts';

/** What expanding a word needs from the shell around it. */
export interface Expander {
  variable(name: string): Arg | null;
  /** The arguments that `$@` stands for, if they are known. */
  positional(): readonly Arg[] | null;
  /** Reads the commands of a substitution, and says what they print. */
  substitute(script: ParsedScript | undefined): Stream | null;
  /** Reads every substitution inside a node whose own value cannot be told. */
  readInside(node: SyntaxNode): void;
  spend(characters: number): void;
}

const MOST_CHOICES = 256;
/** These expand to digits, which can be neither an option nor another folder. */
const NUMERIC = /^\$(?:[?$#!]|\{?(?:RANDOM|SECONDS|LINENO|UID|PPID|PIPESTATUS\[\d\])\}?)$/;

function expandBraces(text: string): string[] {
  const done: string[] = [];
  const pending = [text];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const current = next;
    const start = current.indexOf('{');
    const [, first, last] = /^\{(-?\d+)\.\.(-?\d+)(?:\.\.\d+)?\}/.exec(current.slice(start)) ?? [];
    const braces = start < 0 ? null : choicesAt(current, start);
    // The ends of a range of numbers stand for all of it.
    const choices = first && last ? [first, last] : braces?.choices;
    const end = braces?.end ?? current.indexOf('}', start) + 1;
    if (!choices) done.push(current);
    else
      pending.push(
        ...choices.map((choice) => current.slice(0, start) + choice + current.slice(end)).reverse(),
      );
    if (done.length + pending.length > MOST_CHOICES) throw new PastLimit();
  }
  return done;
}

const concat = (left: Arg, right: Arg): Arg => ({
  text: left.text + right.text,
  hidden: left.hidden || right.hidden,
  glob: left.glob || right.glob,
  downloaded: left.downloaded || right.downloaded,
});

/** Builds the words that one written word becomes. */
class Expansion {
  private readonly finished: Arg[] = [];
  /** The words being built, one for each choice in braces so far. */
  private open: Arg[] = [];
  private readonly shell: Expander;
  private readonly splits: boolean;

  constructor(shell: Expander, splits: boolean) {
    this.shell = shell;
    this.splits = splits;
  }

  words(parts: readonly WordPart[]): Arg[] {
    for (const part of parts) this.read(part, !this.splits, parts.length === 1);
    return [...this.finished, ...this.open];
  }

  private append(...choices: Arg[]): void {
    this.open =
      this.open.length === 0
        ? choices
        : this.open.flatMap((word) => choices.map((choice) => concat(word, choice)));
    if (this.open.length > MOST_CHOICES) throw new PastLimit();
    for (const { text } of choices) this.shell.spend(((text.length + 1) * this.open.length) / choices.length);
  }

  private appendEach(words: readonly Arg[]): void {
    words.forEach((word, at) => {
      if (at > 0) this.finished.push(...this.open.splice(0));
      if (word.text !== '') this.append(word);
    });
  }

  /** Without quotes, a value is split at its spaces and its wildcards are expanded. */
  private appendValue(value: Arg, quoted: boolean): void {
    if (quoted || value.hidden) return this.append(value);
    this.appendEach(
      value.text.split(/\s+/).map((text) => ({ ...value, text, glob: value.glob || /[*?[]/.test(text) })),
    );
  }

  private read(part: WordPart, quoted: boolean, alone: boolean): void {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        return this.append({ text: part.value });
      case 'DoubleQuoted':
      case 'LocaleString':
        if (part.parts.length === 0) this.append({ text: '' });
        for (const child of part.parts) this.read(child, true, alone && part.parts.length === 1);
        return;
      case 'Glob':
        this.shell.readInside(part);
        return this.append({ text: part.value, glob: true, hidden: /[$`]/.test(part.text) });
      case 'BraceExpansion': {
        if (!this.splits || /[$`]/.test(part.text)) return this.hide(part);
        this.shell.spend(part.text.length * part.text.split('{').length);
        const choices = expandBraces(part.text.replace(/["'\\]/g, ''));
        return this.append(...choices.map((text) => ({ text, glob: /[*?[]/.test(text) })));
      }
      case 'SimpleExpansion':
      case 'ParameterExpansion':
        return this.readVariable(part, quoted);
      case 'CommandExpansion':
        return this.readSubstitution(part.text, this.shell.substitute(part.script), quoted, alone);
      case 'ProcessSubstitution':
        return this.append({
          text: '/dev/fd/63',
          downloaded: this.shell.substitute(part.script)?.downloaded,
        });
      case 'ArithmeticExpansion':
        this.shell.readInside(part);
        return this.append({ text: '0' });
      case 'ExtendedGlob':
        return this.hide(part);
    }
  }

  private hide(part: WordPart): void {
    this.shell.readInside(part);
    this.append({ text: part.text, hidden: true });
  }

  private readVariable(part: WordPart, quoted: boolean): void {
    if (NUMERIC.test(part.text)) return this.append({ text: part.text });
    const name = /^\$\{?(\w+|[@*])\}?$/.exec(part.text)?.[1];
    const all = name === '@' && this.splits ? this.shell.positional() : null;
    if (all) return this.appendEach(all);
    const value = name ? this.shell.variable(name) : null;
    if (value) this.appendValue(value, quoted);
    else this.hide(part);
  }

  private readSubstitution(text: string, output: Stream | null, quoted: boolean, alone: boolean): void {
    const { paths, downloaded } = output ?? {};
    if (output?.text !== undefined && !output.inexact)
      return this.appendValue({ text: output.text.trimEnd() }, quoted);
    // A search may find nothing, so that `$(find …)/` would be the root.
    const isCertain = paths?.length === 1 && !paths[0]!.glob;
    if (paths && (isCertain || (alone && this.splits))) return this.appendEach(paths);
    this.append({ text, hidden: true, downloaded });
  }
}

/** The words that the shell makes of one written word. */
export function expandWord(word: Word, shell: Expander): Arg[] {
  return word.parts ? new Expansion(shell, true).words(word.parts) : [{ text: word.value }];
}

/** The one value that the shell makes of an assignment's right side or of a here-document. */
export function expandValue(parts: readonly WordPart[] | undefined, plain: string, shell: Expander): Arg {
  return parts ? (new Expansion(shell, false).words(parts)[0] ?? { text: '' }) : { text: plain };
}
