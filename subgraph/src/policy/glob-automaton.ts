/**
 * Globs are matched by following every possibility at once, so that time grows only with the length of the
 * text. The glob libraries compile to regular expressions, which backtrack for minutes on `*a*a*a*a*b`.
 */

type Accepts = (character: string) => boolean;

/** A node with `accepts` consumes one character. One without it only branches. */
interface Node {
  id: number;
  accepts: Accepts | null;
  next: Node[];
}

/** The nodes that some text leads to, with the steps from there that have been worked out. */
interface State {
  nodes: readonly Node[];
  matched: boolean;
  steps: Map<string, State>;
}

interface GlobSyntax {
  /** `*` and `?` stop at a slash, and `**` crosses folders. */
  paths: boolean;
}

const MOST_STATES = 2000;
const ANYTHING: Accepts = () => true;
const NOT_SLASH: Accepts = (character) => character !== '/';
const CLASSES: Record<string, string> = {
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  digit: '0-9',
  lower: 'a-z',
  upper: 'A-Z',
  space: ' \t\r\n',
  xdigit: 'a-fA-F0-9',
};
const SET = /\[[!^]?\]?(?:\[:\w+:\]|[^\]]){0,256}\]/y;

function inSet(set: string): Accepts {
  const negated = /^[!^]/.test(set);
  const members = set
    .slice(negated ? 1 : 0)
    .replace(/\[:(\w+):\]/g, (_, name: string) => CLASSES[name] ?? '');
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gs)].map(([, from, to]) => [from!, to ?? from!] as const);
  return (character) => ranges.some(([from, to]) => from <= character && character <= to) !== negated;
}

/** The choices of the braces that open at `start`, and where they close. Null if they offer no choice. */
export function choicesAt(glob: string, start: number): { choices: string[]; end: number } | null {
  const choices = [];
  let from = start + 1;
  for (let at = from, depth = 1; at < glob.length; at++) {
    if (glob[at] === '{') depth++;
    else if (glob[at] === '}') depth--;
    if (depth > 1 || (depth === 1 && glob[at] !== ',')) continue;
    choices.push(glob.slice(from, at));
    from = at + 1;
    if (depth === 1) continue;
    if (choices.length > 1) return { choices, end: from };
    const [, first, last] = /^(\w+)\.\.(\w+)$/.exec(choices[0]!) ?? [];
    if (!first || !last) return null;
    if (first.length + last.length === 2) return { choices: [`[${first}-${last}]`], end: from };
    const count = Number(last) - Number(first) + 1;
    if (!(count > 0 && count <= 1000)) return null;
    return { choices: Array.from({ length: count }, (_, step) => `${Number(first) + step}`), end: from };
  }
  return null;
}

export class GlobAutomaton {
  readonly start: State;
  private readonly syntax: GlobSyntax;
  private readonly states = new Map<string, State>();
  private count = 0;
  private readonly end = this.node(null);

  constructor(globs: readonly string[], syntax: GlobSyntax) {
    this.syntax = syntax;
    const first = this.node(null);
    for (const glob of globs) this.append(first, glob).next.push(this.end);
    this.start = this.stateOf([first]);
  }

  step(state: State, character: string): State {
    const known = state.steps.get(character);
    if (known) return known;
    const next = this.stateOf(state.nodes.flatMap((node) => (node.accepts?.(character) ? node.next : [])));
    if (this.states.size < MOST_STATES && state.steps.size < 256) state.steps.set(character, next);
    return next;
  }

  /** Where any one character of a name could lead, or with `repeated` any number of them. */
  stepAny(state: State, repeated: boolean): State {
    const reached = new Set(repeated ? state.nodes : []);
    const inName = ({ accepts }: Node) => accepts !== null && accepts !== isSlash;
    for (const node of repeated ? reached : state.nodes)
      if (inName(node)) for (const next of this.stateOf(node.next).nodes) reached.add(next);
    return this.stateOf([...reached]);
  }

  private node(accepts: Accepts | null): Node {
    return { id: this.count++, accepts, next: [] };
  }

  private follow(tail: Node, accepts: Accepts | null): Node {
    const node = this.node(accepts);
    tail.next.push(node);
    return node;
  }

  private repeat(tail: Node, accepts: Accepts): Node {
    const loop = this.follow(tail, null);
    this.follow(loop, accepts).next.push(loop);
    return this.follow(loop, null);
  }

  private literal(tail: Node, text: string): Node {
    return text
      .split('')
      .reduce(
        (last, wanted) => this.follow(last, wanted === '/' ? isSlash : (given) => given === wanted),
        tail,
      );
  }

  private join(...tails: Node[]): Node {
    const joined = this.node(null);
    for (const tail of tails) tail.next.push(joined);
    return joined;
  }

  /** Adds a glob after `tail`, and returns the node in which it ends. */
  private append(tail: Node, glob: string): Node {
    const one = this.syntax.paths ? NOT_SLASH : ANYTHING;
    for (let at = 0; at < glob.length;) {
      const from = tail;
      const character = glob[at]!;
      SET.lastIndex = at;
      const set = character === '[' ? SET.exec(glob)?.[0] : undefined;
      const braces = character === '{' ? choicesAt(glob, at) : null;
      const startsName = this.syntax.paths && (at === 0 || glob[at - 1] === '/');
      if (startsName && glob.startsWith('**/', at)) {
        tail = this.join(from, this.literal(this.repeat(from, ANYTHING), '/'));
        at += 3;
      } else if (startsName && at === glob.length - 2 && glob.endsWith('**')) {
        return this.repeat(from, ANYTHING);
      } else if (set) {
        // A name such as `[id]` is meant as it stands at least as often as a set is.
        tail = this.join(this.follow(from, inSet(set.slice(1, -1))), this.literal(from, set));
        at += set.length;
      } else if (braces) {
        tail = this.join(...braces.choices.map((choice) => this.append(from, choice)));
        at = braces.end;
      } else {
        if (character === '*') tail = this.repeat(from, one);
        else tail = character === '?' ? this.follow(from, one) : this.literal(from, character);
        at++;
      }
    }
    return tail;
  }

  private stateOf(entries: readonly Node[]): State {
    const reached = new Set(entries);
    for (const node of reached) if (!node.accepts) for (const next of node.next) reached.add(next);
    const nodes = [...reached]
      .filter((node) => node.accepts || node === this.end)
      .sort((a, b) => a.id - b.id);
    const key = nodes.map(({ id }) => id).join();
    const state = this.states.get(key) ?? { nodes, matched: reached.has(this.end), steps: new Map() };
    if (this.states.size < MOST_STATES) this.states.set(key, state);
    return state;
  }
}

function isSlash(character: string): boolean {
  return character === '/';
}
