const HOUR_MS = 3_600_000;
const LENGTHS_MS = { hour: HOUR_MS, day: 24 * HOUR_MS, week: 7 * 24 * HOUR_MS };

export type Span = keyof typeof LENGTHS_MS | 'run' | 'always';

/** The limits of a permission that starts at `from` and lasts for the span. */
export function limitsOf(span: Span, from: number, runId?: string | null) {
  if (span === 'always') return {};
  return span === 'run' ? { runId } : { expiresAt: new Date(from + LENGTHS_MS[span]).toISOString() };
}
