import {
  forEachChild,
  parse,
  type Assignment,
  type Command,
  type ParsedScript,
  type SyntaxNode,
} from 'unbash';
import { readCommand } from './command.ts';
import { andOr, forLoop, pipeline, repeat } from './control-flow.ts';
import { eitherOf, regardless } from './folders.ts';
import { RUNS_DOWNLOAD, type Notebook, type Site } from './notebook.ts';
import type { CallPart } from './parts.ts';
import { joined, type ReadCommand, type Shell } from './program-use.ts';
import { unusual, type Arg, type Stream } from './program.ts';
import { printsNothing, redirect } from './redirections.ts';
import { ShellState } from './shell-state.ts';
import { hidesSubstitution } from './variables.ts';
import { NOTHING, type Flow, type Walk } from './walk.ts';
import { expandValue, expandWord } from './words.ts';

const DOES_NOT_PARSE = unusual('does not parse as a shell command');

/** Walks a script in the order in which a shell would run it, and notes each simple command and redirection. */
export class ShellWalk implements Shell, Walk {
  readonly notebook: Notebook;
  readonly state: ShellState;
  rounds = 1;
  private site: Site;
  private source = '';
  /** Positions in `source` are positions in the tool's argument. They are not once it is a quoted script. */
  private placed = false;

  constructor(notebook: Notebook, site: Site) {
    this.notebook = notebook;
    this.site = site;
    this.state = new ShellState(notebook, site);
  }

  read(line: string, placed: boolean): void {
    this.notebook.spend(line.length);
    const input = { stream: this.site.input, part: this.site.pipedFrom };
    this.within(line, placed, () => this.script(parse(line), input));
  }

  readLine(line: string, site: Site): void {
    this.notebook.nested(() => new ShellWalk(this.notebook, site).read(line, false));
  }

  readWords(words: readonly Arg[], site: Site): ReadCommand {
    return readCommand(this, words, site);
  }

  spend(characters: number): void {
    this.notebook.spend(characters);
  }

  variable(name: string): Arg | null {
    return this.state.variable(name);
  }

  positional(): readonly Arg[] | null {
    return this.state.positional;
  }

  substitute(script: ParsedScript | undefined): Stream | null {
    if (script) return this.state.inSubshell(() => this.script(script, NOTHING).stream);
    this.notebook.unreadable(this.site, DOES_NOT_PARSE);
    return null;
  }

  readInside(root: SyntaxNode): void {
    const pending = [root];
    for (const node of pending) {
      this.spend(1);
      if (
        node.type === 'CommandExpansion' ||
        node.type === 'ProcessSubstitution' ||
        node.type === 'ArithmeticCommandExpansion'
      ) {
        this.substitute(node.script);
        continue;
      }
      if (node.type === 'ParameterExpansion' && node.operation?.operator.endsWith('='))
        this.state.variables.set(node.parameter, null);
      const evaluates =
        node.type === 'Transform' ||
        (node.type === 'SingleQuoted' && hidesSubstitution({ text: node.value }));
      if (evaluates) this.note(root, 'expands text in a way that can run it');
      forEachChild(node, (child) => pending.push(child));
    }
  }

  private within<T>(source: string, placed: boolean, read: () => T): T {
    const before = { source: this.source, placed: this.placed };
    Object.assign(this, { source, placed });
    const result = read();
    Object.assign(this, before);
    return result;
  }

  siteOf({ pos, end }: { pos: number; end: number }, { stream, part }: Flow = NOTHING): Site {
    return {
      text: this.source.slice(pos, end),
      span: this.placed ? { start: pos, end } : this.site.span,
      folders: this.state.at.folders,
      fallbacks: this.state.at.fallbacks,
      remote: this.site.remote,
      disguised: this.state.disguised,
      wrapper: this.site.wrapper,
      pipedFrom: part,
      input: stream,
    };
  }

  private note(node: SyntaxNode, summary: string): void {
    this.notebook.add(this.notebook.open(this.siteOf(node)), unusual(summary));
  }

  private script(script: ParsedScript, input: Flow): Flow {
    return this.within(script.source ?? this.source, this.placed && script.source === undefined, () => {
      if (script.errors?.length) this.notebook.unreadable(this.siteOf(script), DOES_NOT_PARSE);
      return this.list(script.commands, input);
    });
  }

  private list(statements: ParsedScript['commands'], input: Flow): Flow {
    return this.notebook.nested(() => {
      let output = NOTHING;
      let downloaded = false;
      // A list inside `cd a && …` runs only if that `cd` has succeeded.
      const { leftBehind } = this.state.at;
      if (leftBehind.length > 0) this.state.at = { ...this.state.at, leftBehind: [] };
      for (const { command, background } of statements) {
        this.state.at = regardless(this.state.at);
        output = background
          ? this.state.inSubshell(() => this.walk(command, input))
          : this.walk(command, input);
        downloaded ||= output.stream?.downloaded === true;
      }
      if (leftBehind.length > 0) this.state.at = eitherOf(this.state.at, { ...this.state.at, leftBehind });
      return statements.length === 1 ? output : { stream: { downloaded }, part: output.part };
    });
  }

  walk(node: SyntaxNode, input: Flow): Flow {
    this.spend(4);
    const { state } = this;
    switch (node.type) {
      case 'Command':
        return this.command(node, input);
      case 'Pipeline':
        return pipeline(this, node, input);
      case 'AndOr':
        return andOr(this, node, input);
      case 'CompoundList':
        return this.list(node.commands, input);
      case 'BraceGroup':
        return this.walk(node.body, input);
      case 'Subshell':
      case 'Coproc':
        return state.inSubshell(() => this.walk(node.body, input));
      case 'Redirected':
        return { ...this.walk(node.command, redirect(this, node.redirects, input)), stream: null };
      case 'If':
        this.walk(node.clause, input);
        for (const branch of [node.then, ...node.elif, node.else])
          if (branch) state.inBranch(() => this.walk(branch, input));
        break;
      case 'Elif':
        this.walk(node.clause, input);
        this.walk(node.then, input);
        break;
      case 'Case':
        this.readInside(node.word);
        for (const { pattern, body } of node.items) {
          for (const word of pattern) this.readInside(word);
          state.inBranch(() => this.walk(body, input));
        }
        break;
      case 'For':
        forLoop(this, node, input);
        break;
      case 'While':
        repeat(this, () => [node.clause, node.body].forEach((list) => this.walk(list, input)));
        break;
      case 'Select':
      case 'ArithmeticFor':
        forEachChild(node, (child) => child !== node.body && this.readInside(child));
        if (node.type === 'Select') this.note(node, 'asks for a choice');
        repeat(this, () => this.walk(node.body, input));
        break;
      case 'Function':
        this.note(node, 'defines a function');
        state.inSubshell(() => this.walk(node.body, NOTHING));
        state.functions.set(node.name.value, { node, source: this.source });
        break;
      case 'TestCommand':
      case 'ArithmeticCommand':
        this.notebook.open(this.siteOf(node)).inert = true;
        this.readInside(node);
        break;
      default:
        this.notebook.unreadable(this.siteOf(node), DOES_NOT_PARSE);
    }
    return NOTHING;
  }

  private assignment({ name, value, append, index }: Assignment): Arg {
    if (index) this.readInside(index);
    if (value.type === 'ArrayValue') this.readInside(value);
    const given = value.type === 'Word' ? expandValue(value.parts, value.value, this) : { text: '' };
    const isWhole = value.type === 'Word' && !append && !index;
    return { ...given, text: `${name}=${given.text}`, hidden: given.hidden || !isWhole };
  }

  private command(node: Command, piped: Flow): Flow {
    const { state, notebook } = this;
    const assigned = node.prefix.flatMap((item) =>
      item.type === 'Assignment' ? [this.assignment(item)] : [],
    );
    const words = node.name ? expandWord(node.name, this) : [];
    for (const item of node.args)
      for (const word of item.type === 'Word' ? expandWord(item, this) : [this.assignment(item)])
        words.push(word);
    const firstRedirection = notebook.parts.length;
    const input =
      node.redirects.length > 0 ? redirect(this, node.redirects, piped, printsNothing(words)) : piped;
    const redirections = notebook.parts.splice(firstRedirection);
    const site = this.siteOf(node, input);

    const { part, output } = readCommand(this, words.length > 0 ? [...assigned, ...words] : [], site);
    for (const redirection of redirections) {
      // A file that is redirected into is written by the command, as the next stage of a pipe would be.
      if (redirection.words.length === 0) redirection.pipedFrom = part;
      notebook.parts.push(redirection);
    }
    if (words.length === 0) {
      part.inert = true;
      state.follow(part, [{ text: 'export' }, ...assigned], site);
    } else this.followInShell(part, words, site);
    const printsElsewhere = node.redirects.some(
      ({ operator, descriptor }) =>
        operator.includes('>') && (descriptor?.type !== 'FileDescriptor' || descriptor.value === 1),
    );
    return { part, stream: printsElsewhere ? null : output };
  }

  /** Follows what runs in this very shell: a function, `eval`, or a builtin such as `cd`. */
  private followInShell(part: ReturnType<Notebook['open']>, all: readonly Arg[], site: Site): void {
    const { state, notebook } = this;
    const words = all.slice(
      Math.max(
        0,
        all.findIndex(({ text }) => !/^(?:builtin|command|-p|--)$/.test(text)),
      ),
    );
    const name = words[0]!.text;
    const defined = state.functions.get(name);
    if (defined) {
      const outer = state.positional;
      state.positional = words.slice(1);
      state.inBranch(() =>
        this.within(defined.source, false, () =>
          this.inside(part, site, () => this.walk(defined.node.body, NOTHING)),
        ),
      );
      state.positional = outer;
    } else if (name === 'eval') {
      const line = joined(words.slice(1));
      if (line.downloaded) notebook.add(part, RUNS_DOWNLOAD);
      this.inside(part, site, () => this.read(line.text, false));
    }
    state.follow(part, words, site);
  }

  private inside(wrapper: CallPart, site: Site, read: () => void): void {
    const outer = this.site;
    this.site = { ...site, wrapper };
    this.notebook.nested(read);
    this.site = outer;
  }
}
