import type { Access, CallPart, Effect, TouchedPath } from './parts.ts';
import { effectsOfPath, isChange, isStandardDevice } from './path-effects.ts';
import type { Folder, Places } from './places.ts';
import { administers, destroys, fetches, publishes, unusual, type Arg, type Stream } from './program.ts';

/** A part while it is being read. */
export interface Draft extends CallPart {
  paths: TouchedPath[];
  effects: Effect[];
}

/** Where a part stands, and what surrounds it when it runs. */
export interface Site {
  text: string;
  span: CallPart['span'];
  /** Every folder in which it may run, if each `cd` before it succeeds. */
  folders: readonly Folder[];
  /** Where it runs if a `cd` fails and the script goes on. */
  fallbacks: readonly Folder[];
  remote: boolean;
  disguised: boolean;
  wrapper: CallPart | null;
  pipedFrom: CallPart | null;
  input: Stream | null;
}

export class PastLimit extends Error {}

const DEEPEST = 40;
const LONGEST_PATH = 4096;
const MOST_REMARKS = 16;
const COPIES_TEXT = new Set(['tee', 'cp', 'mv', 'install']);
const NO_FLAGS: ReadonlySet<string> = new Set();

export const RUNS_DOWNLOAD = administers('runs a download');

/** Collects the parts of one argument, and bounds the work that is spent on them. */
export class Notebook {
  readonly parts: Draft[] = [];
  readonly field: string;
  readonly places: Places;
  private readonly fromShell: boolean;
  private budget: number;
  private depth = 0;
  /** The part that wrote each path, for when a later part runs it. */
  private readonly writers = new Map<string, Draft>();

  /** `length` is that of the command, or null if the argument is not one. */
  constructor(field: string, places: Places, length: number | null) {
    this.fromShell = length !== null;
    this.field = field;
    this.places = places;
    // Loops, functions and variables repeat text, so work is counted in characters and capped.
    this.budget = 100_000 + 64 * (length ?? 0);
  }

  spend(characters: number): void {
    this.budget -= characters;
    if (this.budget < 0) throw new PastLimit();
  }

  nested<T>(read: () => T): T {
    if (++this.depth > DEEPEST) throw new PastLimit();
    const result = read();
    this.depth--;
    return result;
  }

  /** Starts a part, which is everyday until an effect is added to it. */
  open({ text, span, disguised, wrapper, pipedFrom }: Site): Draft {
    const part: Draft = {
      field: this.field,
      fromShell: this.fromShell,
      text,
      span,
      program: null,
      words: [],
      operands: [],
      flags: NO_FLAGS,
      code: [],
      known: true,
      paths: [],
      effects: [],
      everyday: true,
      inert: false,
      readable: true,
      disguised,
      hasHiddenWords: false,
      startsElsewhere: false,
      wrapper,
      pipedFrom,
    };
    this.parts.push(part);
    return part;
  }

  add(part: Draft, effect: Effect): void {
    part.everyday = part.inert = false;
    if (effect.category === null && part.effects.length >= MOST_REMARKS) return;
    if (!part.effects.some(({ summary }) => summary === effect.summary)) part.effects.push(effect);
  }

  unreadable(site: Site, effect: Effect): void {
    const part = this.open(site);
    part.readable = false;
    this.add(part, effect);
  }

  touch(part: Draft, word: Arg, access: Access, site: Site): void {
    if (word.text.length > LONGEST_PATH) {
      if (access === 'mention') return;
      throw new PastLimit();
    }
    if (access === 'run' && word.downloaded) this.add(part, RUNS_DOWNLOAD);
    for (const folder of site.folders) {
      const { path, place } = this.places.locate(word, folder);
      this.spend(word.text.length + path.length / 8);
      if (isStandardDevice(path) && access !== 'remove' && access !== 'move' && access !== 'run') return;
      if (/^\/dev\/(?:tcp|udp)\//.test(path))
        return this.add(
          part,
          isChange(access) ? publishes('sends to another host') : fetches('reads from another host'),
        );
      this.record(part, { path, glob: word.glob === true, access, place: site.remote ? 'remote' : place });
    }
    if (isChange(access) && part.everyday) this.touchFallbacks(part, word, access, site);
  }

  record(part: Draft, touched: TouchedPath): void {
    const { path, access } = touched;
    for (const effect of effectsOfPath(touched, this.places)) this.add(part, effect);
    part.paths.push({ ...touched, path: this.places.shown(path) });
    if (access === 'write' && part.program !== 'chmod') this.writers.set(path, part);
    const writer = access === 'run' ? this.writers.get(path) : undefined;
    if (writer?.known && (writer.program === null || COPIES_TEXT.has(writer.program)))
      this.add(part, unusual('runs code that it has just written'));
    if (writer && [writer, writer.pipedFrom].some(isFetching)) this.add(part, RUNS_DOWNLOAD);
  }

  private touchFallbacks(part: Draft, word: Arg, access: Access, { fallbacks }: Site): void {
    for (const folder of fallbacks) {
      const { path, place } = this.places.locate(word, folder);
      if (effectsOfPath({ path, place, access, glob: word.glob === true }, this.places).length === 0)
        continue;
      const effect = access === 'remove' ? destroys : unusual;
      this.add(part, effect(`${access}s other files if the cd before it fails`));
    }
  }
}

export const isFetching = (part: CallPart | null): boolean =>
  part?.effects.some(({ category }) => category === 'read.external') ?? false;
