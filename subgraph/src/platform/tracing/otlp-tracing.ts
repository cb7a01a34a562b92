import { AsyncLocalStorage } from 'node:async_hooks';
import { ROOT_CONTEXT, SpanKind, SpanStatusCode, trace, type Context, type Tracer } from '@opentelemetry/api';
import { ExportResultCode, parseTraceParent } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor, type SpanExporter } from '@opentelemetry/sdk-trace-base';
import { ApiError } from '../errors.ts';
import type { Log } from '../log.ts';
import type { TraceDestination } from './destination.ts';
import type { OpenSpan, SpanEnd, SpanStart, Tracing } from './tracing.ts';

const EXPORTERS = { 'http/protobuf': ProtobufExporter, 'http/json': JsonExporter };

/** Logs once when the collector stops taking spans, and once when it takes them again. */
function withLoggedOutages(exporter: SpanExporter, log: Log): SpanExporter {
  let wasFailing = false;
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        const isFailing = result.code === ExportResultCode.FAILED;
        if (isFailing && !wasFailing)
          log.warn(
            { cause: result.error?.message },
            'The collector is not taking traces, so they are dropped',
          );
        if (wasFailing && !isFailing) log.info('The collector is taking traces again');
        wasFailing = isFailing;
        done(result);
      }),
    shutdown: () => exporter.shutdown(),
  };
}

/** `tracestate` and `baggage` are not read, because they hold a caller's free text. */
function callersContext(traceparents: unknown[]): Context {
  for (const given of traceparents) {
    const parent = typeof given === 'string' && parseTraceParent(given.trim());
    if (parent) return trace.setSpanContext(ROOT_CONTEXT, { ...parent, isRemote: true });
  }
  return ROOT_CONTEXT;
}

const attributesOf = (facts: SpanEnd['facts'] = {}) =>
  Object.fromEntries(Object.entries(facts).flatMap(([name, fact]) => (fact == null ? [] : [[name, fact]])));

/**
 * The provider is never registered as the global one. Libraries such as better-auth would find it there, and record
 * their own spans with errors' messages in them.
 * The SDK itself reads the variables for headers, certificates, the sampler, batches and the resource.
 */
export class OtlpTracing implements Tracing {
  readonly #current = new AsyncLocalStorage<Context>();
  readonly #provider: BasicTracerProvider;
  readonly #tracer: Tracer;

  constructor({ url, protocol }: TraceDestination, log: Log) {
    const exporter = withLoggedOutages(new EXPORTERS[protocol]({ url }), log);
    this.#provider = new BasicTracerProvider({
      resource: defaultResource()
        .merge(resourceFromAttributes({ 'service.name': 'handrail' }))
        .merge(detectResources({ detectors: [envDetector] })),
      spanProcessors: [new BatchSpanProcessor(exporter)],
    });
    this.#tracer = this.#provider.getTracer('handrail');
  }

  begin({ name, kind, facts, traceparents, startedAt }: SpanStart): OpenSpan {
    const parent = traceparents ? callersContext(traceparents) : (this.#current.getStore() ?? ROOT_CONTEXT);
    const options = { kind: SpanKind[kind], attributes: attributesOf(facts), startTime: startedAt };
    const span = this.#tracer.startSpan(name, options, parent);
    return {
      enter: (work) => this.#current.run(trace.setSpan(parent, span), work),
      end(ending) {
        span.setAttributes(attributesOf(ending.facts));
        if (ending.failed) span.setStatus({ code: SpanStatusCode.ERROR });
        span.end();
      },
    };
  }

  async around<T>(start: SpanStart, work: () => T | Promise<T>, endOf: (result: T) => SpanEnd): Promise<T> {
    const span = this.begin(start);
    try {
      const result = await span.enter(work);
      span.end(endOf(result));
      return result;
    } catch (error) {
      span.end({ failed: true, facts: { 'error.type': error instanceof ApiError ? error.code : '_OTHER' } });
      throw error;
    }
  }

  close(): Promise<void> {
    this.#current.disable();
    return this.#provider.shutdown();
  }
}
