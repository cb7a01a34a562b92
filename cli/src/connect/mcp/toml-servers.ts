import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'smol-toml';
import { isObject } from '../json-settings.ts';
import { FileProblem, readText } from '../text-file.ts';
import { parseToml } from '../toml-settings.ts';
import type { Definition, ServerList } from './server-list.ts';

const BEFORE_A_TABLE = /^(?=[ \t]*\[)/m;

/** The comments and blank lines that follow a table's last setting belong to the next table. */
function lengthOf(table: string): number {
  const lines = table.split(/(?<=\n)/);
  return lines.slice(0, lines.findLastIndex((line) => /^\s*[^\s#]/.test(line)) + 1).join('').length;
}

/** Codex's servers, each a `[mcp_servers.NAME]` table. Tables are moved as text, so that the rest of the file stays. */
export class TomlServers implements ServerList {
  readonly #mark: string;
  #source: string;

  static async read(file: string): Promise<TomlServers> {
    return new TomlServers(file, (await readText(file)) ?? '');
  }

  private constructor(
    readonly file: string,
    text: string,
  ) {
    this.#mark = text.startsWith('\ufeff') ? '\ufeff' : '';
    this.#source = text.slice(this.#mark.length);
  }

  get text(): string {
    return this.#mark + this.#source;
  }

  servers(): Map<string, Definition> {
    return this.#read(this.#source).servers;
  }

  rules(): string {
    return '';
  }

  takeOut(name: string): string {
    let [kept, taken] = ['', ''];
    for (const table of this.#source.split(BEFORE_A_TABLE)) {
      const end = this.#defines(table, name) ? lengthOf(table) : 0;
      // The blank line that sets a table apart goes with it.
      const gap = end > 0 ? (/(?<=\n)\r?\n$/.exec(kept)?.[0] ?? '') : '';
      taken += (taken && gap) + table.slice(0, end);
      kept = kept.slice(0, kept.length - gap.length) + table.slice(end);
    }
    const expected = this.#read(this.#source);
    expected.servers.delete(name);
    if (!isDeepStrictEqual(this.#read(kept), expected))
      throw new FileProblem(
        `${this.file} must give ${name} a table of its own, headed [mcp_servers.${name}].`,
      );
    this.#source = kept;
    return taken;
  }

  putBack(_name: string, source: string): void {
    const newline = /\r?\n/.exec(this.#source + source)?.[0] ?? '\n';
    const gap = this.#source.trim() ? newline.repeat(this.#source.endsWith('\n') ? 1 : 2) : '';
    this.#source += gap + source.replace(/\r?\n/g, newline);
    // A table that clashes with the rest of the file is reported here, before anything is written.
    this.#read(this.#source);
  }

  addCommand(name: string, [command, ...args]: string[]): void {
    this.putBack(name, stringify({ mcp_servers: { [name]: { command, args } } }));
  }

  #defines(table: string, name: string): boolean {
    try {
      return /^\s*\[/.test(table) && this.#read(table.split(/\r?\n/, 1)[0]!).servers.has(name);
    } catch {
      // A line of a list or of a long string can begin as a table's heading does.
      return false;
    }
  }

  #read(source: string) {
    const { mcp_servers: servers, ...rest } = parseToml(this.file, source);
    const entries = Object.entries(servers ?? {}).filter((entry): entry is [string, Definition] =>
      isObject(entry[1]),
    );
    return { servers: new Map(entries), rest };
  }
}
