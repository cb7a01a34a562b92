import { keysOf } from './object-keys.ts';

const MAX_DEPTH = 64;

interface Flaw {
  path: (string | number)[];
  problem: string;
}

function findFlaw(value: unknown, depth: number): Flaw | null {
  if (typeof value === 'string') {
    return value.isWellFormed()
      ? null
      : { path: [], problem: 'holds a lone surrogate, which is not valid text' };
  }
  if (typeof value === 'number') {
    if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return null;
    const kind = Number.isFinite(value) ? 'past 2^53' : 'with too many digits';
    return { path: [], problem: `is a number ${kind}, which JSON cannot carry exactly; send it as a string` };
  }
  if (typeof value !== 'object' || value === null) return null;
  if (depth >= MAX_DEPTH) return { path: [], problem: `is nested past the limit of ${MAX_DEPTH} levels` };
  for (const key of Array.isArray(value) ? value.keys() : keysOf(value)) {
    const child = (value as Record<string | number, unknown>)[key];
    const flaw = (typeof key === 'string' ? findFlaw(key, depth) : null) ?? findFlaw(child, depth + 1);
    if (flaw) return { ...flaw, path: [key, ...flaw.path] };
  }
  return null;
}

/** Says which part of a value JSON could not carry intact, if any. */
export function jsonFlaw(value: unknown, name: string): string | null {
  const flaw = findFlaw(value, 0);
  if (!flaw) return null;
  const steps = flaw.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step.slice(0, 60)}`));
  return `${name}${steps.join('').toWellFormed()} ${flaw.problem}.`;
}
