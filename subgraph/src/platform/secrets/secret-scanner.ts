import type { Span } from './password-shapes.ts';
import { credentialSpans, knownSpans } from './secret-shapes.ts';

export const MASK_MARKER = '[credential masked by Handrail]';

// A JSON value is scanned as one text, so that a million short strings cost one scan
// and a key such as `authorization` says what its value is.
const AFTER_KEY = ' : ';
const AFTER_VALUE = '\n\0\n';

type Step = string | number;

/** Ordered spans that do not overlap. */
async function secretSpans(text: string, known: string[]): Promise<Span[]> {
  const found = [...(await credentialSpans(text)), ...knownSpans(text, known)];
  const merged: [number, number][] = [];
  for (const [start, end] of found.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

function flatten(value: unknown, pieces: string[] = []): string[] {
  if (typeof value === 'string' || typeof value === 'number') pieces.push(String(value), AFTER_VALUE);
  else if (Array.isArray(value)) for (const item of value) flatten(item, pieces);
  else if (typeof value === 'object' && value !== null) {
    for (const [key, child] of Object.entries(value)) {
      pieces.push(key, AFTER_KEY);
      flatten(child, pieces);
    }
  }
  return pieces;
}

/** Rebuilds a value in the order that `flatten` read it, masking the spans found in the flat text. */
class Masker {
  masked = 0;
  firstPath: Step[] | null = null;
  readonly #spans: Span[];
  readonly #path: Step[] = [];
  #offset = 0;
  #next = 0;

  constructor(spans: Span[]) {
    this.#spans = spans;
  }

  mask(value: unknown): unknown {
    if (typeof value === 'string' || typeof value === 'number') {
      const text = this.#maskText(String(value), AFTER_VALUE);
      return text === String(value) ? value : text;
    }
    if (Array.isArray(value)) return value.map((item, index) => this.#maskChild(index, item));
    if (typeof value !== 'object' || value === null) return value;
    const entries = new Map<string, unknown>();
    for (const [key, child] of Object.entries(value)) {
      const masked = this.#maskText(key, AFTER_KEY);
      // Two keys may mask to the same text, and neither value should be lost.
      const name = entries.has(masked) ? `${masked} (${entries.size + 1})` : masked;
      entries.set(name, this.#maskChild(name, child));
    }
    return Object.fromEntries(entries);
  }

  #maskChild(step: Step, child: unknown): unknown {
    this.#path.push(step);
    const masked = this.mask(child);
    this.#path.pop();
    return masked;
  }

  #maskText(text: string, separator: string): string {
    const from = this.#offset;
    const to = from + text.length;
    this.#offset = to + separator.length;
    let result = '';
    let kept = 0;
    for (let span = this.#spans[this.#next]; span && span[0] < to; span = this.#spans[++this.#next]) {
      if (span[1] <= from) continue;
      result += text.slice(kept, Math.max(span[0] - from, 0)) + MASK_MARKER;
      kept = span[1] - from;
      this.masked += 1;
      this.firstPath ??= [...this.#path];
      if (span[1] > to) break;
    }
    return result + text.slice(kept);
  }
}

async function scan(value: unknown, known: string[]) {
  const spans = await secretSpans(flatten(value).join(''), known);
  const masker = new Masker(spans);
  return { value: spans.length > 0 ? masker.mask(value) : value, masker };
}

/** Masks credential shapes, and the `known` secrets in their common encodings, in keys and values. */
export async function maskSecretsInJson(
  value: unknown,
  known: string[] = [],
): Promise<{ value: unknown; masked: number }> {
  const scanned = await scan(value, known);
  return { value: scanned.value, masked: scanned.masker.masked };
}

export async function maskSecrets(
  text: string,
  known: string[] = [],
): Promise<{ text: string; masked: number }> {
  const { value, masked } = await maskSecretsInJson(text, known);
  return { text: String(value), masked };
}

/** The path to a payload's first credential. For one in a key, it is the path to the object with that key. */
export async function findSecretPath(value: unknown): Promise<string | null> {
  const { masker } = await scan(value, []);
  const steps = masker.firstPath?.map((step) =>
    typeof step === 'number' ? `[${step}]` : `.${step.slice(0, 60).toWellFormed()}`,
  );
  return steps ? `payload${steps.join('')}` : null;
}
