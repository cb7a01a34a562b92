import type { Config } from '../config.ts';
import type { Log } from '../log.ts';

/** Names, ids and fixed words only. Never a payload, a credential, a query or an error's message. */
type Facts = Record<string, string | number | boolean | null | undefined>;

export interface SpanStart {
  name: string;
  kind: 'SERVER' | 'INTERNAL' | 'CLIENT';
  facts: Facts;
  /** What a caller gave as its `traceparent`. The first valid one is the parent. Only a SERVER span has them. */
  traceparents?: unknown[];
  /** By `performance.now()`. The default is now. */
  startedAt?: number;
}

export interface SpanEnd {
  facts?: Facts;
  failed?: boolean;
}

export interface OpenSpan {
  /** Spans that begin during the work are children of this one. */
  enter<T>(work: () => T): T;
  end(ending: SpanEnd): void;
}

export interface Tracing {
  begin(start: SpanStart): OpenSpan;
  /** One span that lasts as long as the work does. */
  around<T>(start: SpanStart, work: () => T | Promise<T>, endOf: (result: T) => SpanEnd): Promise<T>;
  /** Sends the spans that are still waiting. */
  close(): Promise<void>;
}

/** Gives null if traces are off, and the OpenTelemetry SDK is then never loaded. */
export async function openTracing({ traces }: Config, log: Log): Promise<Tracing | null> {
  if (!traces) return null;
  if ('problem' in traces) {
    log.warn(`Traces are off: ${traces.problem}`);
    return null;
  }
  const { OtlpTracing } = await import('./otlp-tracing.ts');
  return new OtlpTracing(traces, log);
}
