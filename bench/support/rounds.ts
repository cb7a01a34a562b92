export interface Options {
  rounds: number;
  seconds: number;
  /** How long a record the audit measure verifies. */
  entries: number;
  memorySeconds: number;
}

export interface Row {
  measure: string;
  handrail: string;
  beside: string;
  goal: string;
  met: boolean;
}

export function percentile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))]!;
}

export const median = (values: number[]) => percentile(values, 0.5);

const short = (value: number) => new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format(value);

/** The median, then the range. */
export const spread = (values: number[], unit = '') =>
  `${short(median(values))}${unit} (${short(Math.min(...values))}–${short(Math.max(...values))})`;

export const ratios = (values: number[], others: number[]) =>
  values.map((value, round) => value / others[round]!);

/** Runs each contender once to warm up, then once a round, so that a slow spell falls on all of them. */
export async function pairedRounds<Name extends string, T>(
  rounds: number,
  contenders: Record<Name, () => T | Promise<T>>,
) {
  const names = Object.keys(contenders) as Name[];
  const results = Object.fromEntries(names.map((name) => [name, [] as T[]])) as Record<Name, T[]>;
  for (let round = -1; round < rounds; round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) {
      const result = await contenders[name]();
      if (round >= 0) results[name].push(result);
    }
  }
  return results;
}

/** Keeps 32 calls in flight for a fixed time. */
export async function underLoad(seconds: number, call: (index: number) => Promise<unknown>) {
  const latencies: number[] = [];
  const startedAt = performance.now();
  let next = 0;
  const loop = async () => {
    while (performance.now() - startedAt < seconds * 1000) {
      const sentAt = performance.now();
      await call(next++);
      latencies.push(performance.now() - sentAt);
    }
  };
  await Promise.all(Array.from({ length: 32 }, loop));
  return {
    rate: latencies.length / ((performance.now() - startedAt) / 1000),
    p95: percentile(latencies, 0.95),
  };
}

export const rates = (results: { rate: number }[]) => results.map(({ rate }) => rate);

export async function timeEach(count: number, call: (index: number) => Promise<unknown>): Promise<number[]> {
  const times = [];
  for (let index = 0; index < count; index++) {
    const startedAt = performance.now();
    await call(index);
    times.push(performance.now() - startedAt);
  }
  return times;
}
