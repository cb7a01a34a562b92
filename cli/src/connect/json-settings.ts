import {
  createScanner,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
  type ParseOptions,
} from 'jsonc-parser';
import { FileProblem, readText } from './text-file.ts';

type Path = readonly (string | number)[];

const BOM = '\ufeff';

const endOf = ({ offset, length }: Node) => offset + length;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * A settings file in JSON, with comments and trailing commas allowed. Each edit touches only the characters of its own
 * member. jsonc-parser's `modify` is not used, since it reformats the neighbours and deletes the comments beside them.
 */
export class JsonSettings {
  readonly #mark: string;
  readonly #newline: string;
  readonly #indent: string;
  #source = '';
  #root!: Node;

  static async read(file: string): Promise<JsonSettings> {
    return new JsonSettings(file, (await readText(file)) ?? '');
  }

  constructor(
    readonly file: string,
    text: string,
  ) {
    this.#mark = text.startsWith(BOM) ? BOM : '';
    const source = text.slice(this.#mark.length);
    this.#newline = /\r\n|\n|\r/.exec(source)?.[0] ?? '\n';
    this.#indent = /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  ';
    this.#load(source.trim() ? source : `{}${this.#newline}`);
  }

  get text(): string {
    return this.#mark + this.#source;
  }

  get hasByteOrderMark(): boolean {
    return this.#mark !== '';
  }

  /** The first line that a parser with these options rejects. */
  lineRejectedBy(options: ParseOptions): number | undefined {
    const errors: ParseError[] = [];
    parseTree(this.#source, errors, options);
    return errors[0] && this.#lineAt(errors[0].offset);
  }

  get(path: Path): unknown {
    const node = this.#find(path);
    return node && structuredClone(getNodeValue(node));
  }

  /** The text of a value, as it stands in the file. */
  sourceOf(path: Path): string {
    const node = this.#find(path)!;
    return this.#source.slice(node.offset, endOf(node));
  }

  /** Sets a value, and makes the objects and lists that lead to it. An index past the end of a list appends. */
  set(path: Path, value: unknown): void {
    this.#put(path, (indent) =>
      indent === null
        ? JSON.stringify(value)
        : JSON.stringify(value, null, this.#indent).replaceAll('\n', this.#newline + indent),
    );
  }

  /** Puts back a value that `sourceOf` gave. */
  setSource(path: Path, source: string): void {
    this.#put(path, () => source);
  }

  remove(path: Path): void {
    const node = this.#find(path);
    if (!node) return;
    const member = node.parent!.type === 'property' ? node.parent! : node;
    const siblings = member.parent!.children!;
    const previous = siblings[siblings.indexOf(member) - 1];
    const comma = this.#commaAfter(member) ?? (previous && this.#commaAfter(previous));
    const [before, after] = [this.#source.slice(0, member.offset), this.#source.slice(endOf(member))];
    const without = (text: string, index: number) =>
      index >= 0 && index < text.length ? text.slice(0, index) + text.slice(index + 1) : text;
    const head = without(before, comma ?? -1);
    const tail = without(after, (comma ?? -1) - endOf(member));
    const trimmed = head.trimEnd();
    if (/[[{]$/.test(trimmed) && trimmed.length === member.parent!.offset + 1 && /^\s*[\]}]/.test(tail))
      this.#load(trimmed + tail.trimStart());
    else this.#load((/^[ \t]*[\r\n]/.test(tail) ? trimmed : head) + tail);
  }

  /** Removes an object or a list that holds nothing, not even a comment. */
  removeIfEmpty(path: Path): void {
    if (this.#find(path) && /^[[{]\s*[\]}]$/.test(this.sourceOf(path))) this.remove(path);
  }

  /** `write` is given the indentation of the member's line, or null where the file keeps its members on one line. */
  #put(path: Path, write: (indent: string | null) => string): void {
    const [above, key] = [path.slice(0, -1), path.at(-1)!];
    const existing = this.#find(path);
    if (existing) {
      const indent = this.#spansLines(existing) ? this.#indentAt(existing.offset) : null;
      return this.#splice(existing.offset, endOf(existing), write(indent));
    }
    const isList = typeof key === 'number';
    const parent = this.#find(above);
    if (!parent || parent.type === 'null') this.set(above, isList ? [] : {});
    this.#append(this.#find(above)!, (indent) => (isList ? '' : `${JSON.stringify(key)}: `) + write(indent));
  }

  #append(parent: Node, write: (indent: string | null) => string): void {
    const last = parent.children!.at(-1);
    const close = endOf(parent) - 1;
    const end = this.#source.slice(0, close).trimEnd().length;
    const outer = this.#indentAt(parent.offset);
    if (!last) {
      if (parent !== this.#root && !this.#spansLines(this.#root)) return this.#splice(end, end, write(null));
      const inner = outer + this.#indent;
      return this.#splice(end, close, this.#newline + inner + write(inner) + this.#newline + outer);
    }
    const indent = this.#spansLines(parent) ? this.#indentAt(last.offset) : null;
    const member = (indent === null ? '' : this.#newline + indent) + write(indent);
    const between = this.#source.slice(endOf(last), end);
    const hasTrailingComma = this.#commaAfter(last) !== undefined;
    this.#splice(endOf(last), end, hasTrailingComma ? `${between}${member},` : `,${between}${member}`);
  }

  #find(path: Path): Node | undefined {
    let node: Node | undefined = this.#root;
    for (const [depth, key] of path.entries()) {
      if (!node || node.type === 'null') return undefined;
      const isList = typeof key === 'number';
      if (node.type !== (isList ? 'array' : 'object'))
        throw this.#problem(
          node.offset,
          `"${path.slice(0, depth).join('.')}" must be ${isList ? 'a list' : 'an object'}`,
        );
      node = isList ? node.children![key] : this.#valueNamed(node, key);
    }
    return node;
  }

  #valueNamed(object: Node, name: string): Node | undefined {
    const [first, second] = object.children!.filter(({ children }) => children![0]!.value === name);
    if (second) throw this.#problem(second.offset, `"${name}" is there twice`);
    return first?.children![1];
  }

  #commaAfter(node: Node): number | undefined {
    const scanner = createScanner(this.#source, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return this.#source[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  }

  #spansLines(node: Node): boolean {
    return /[\r\n]/.test(this.#source.slice(node.offset, endOf(node)));
  }

  #linesUpTo(offset: number): string[] {
    return this.#source.slice(0, offset).split(/\r\n|\n|\r/);
  }

  #indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.#linesUpTo(offset).at(-1)!)![0];
  }

  #lineAt(offset: number): number {
    return this.#linesUpTo(offset).length;
  }

  #splice(start: number, end: number, text: string): void {
    this.#load(this.#source.slice(0, start) + text + this.#source.slice(end));
  }

  #load(source: string): void {
    this.#source = source;
    const errors: ParseError[] = [];
    const root = parseTree(source, errors, { allowTrailingComma: true });
    if (errors[0]) {
      const fault = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
      throw this.#problem(errors[0].offset, `it is not valid JSON (${fault.toLowerCase()})`);
    }
    if (root?.type !== 'object') throw this.#problem(0, 'it must hold one JSON object');
    this.#root = root;
  }

  /** The file's own text is not quoted, as it may hold a secret. */
  #problem(offset: number, fault: string): FileProblem {
    return new FileProblem(
      `${this.file}, line ${this.#lineAt(offset)}: ${fault}. Correct it, and try again.`,
    );
  }
}
