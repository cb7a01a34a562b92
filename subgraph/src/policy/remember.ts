import { ownCopy } from './own-copy.ts';

/** Caches a result for each tool name, or other short text. The cache is bounded, so an agent that invents names cannot grow it. */
export function rememberByName<T>(answer: (tool: string) => T, limit: number): (tool: string) => T {
  const known = new Map<string, T>();
  return (tool) => {
    const earlier = known.get(tool);
    if (earlier !== undefined) return earlier;
    if (known.size >= limit) known.clear();
    const name = ownCopy(tool);
    const fresh = answer(name);
    known.set(name, fresh);
    return fresh;
  };
}
