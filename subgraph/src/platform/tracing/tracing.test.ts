import { Handrail } from '@handrail/sdk';
import { connectMcp, post, startWebhookReceiver, startHandrail } from '@handrail/testing';
import { trace } from '@opentelemetry/api';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readTraceDestination } from './destination.ts';

const CANARY = 'canary-7f3a';
const CALLERS_SPAN = 'b7ad6b7169203331';
const traceId = (digit) => digit.repeat(32);
const traceparent = (digit, flags = '01') => `00-${traceId(digit)}-${CALLERS_SPAN}-${flags}`;

const factsOf = ({ attributes }) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

async function receiver(handler?) {
  const started = await startWebhookReceiver(handler);
  onTestFinished(started.close);
  return started;
}

test('sends traces that join the caller’s and hold nothing secret, whatever the collector does', async () => {
  let recover;
  const recovered = new Promise<void>((resolve) => (recover = resolve));
  const collector = await receiver(() => recovered);
  const target = await receiver(({ rawBody }) => ({
    status: rawBody.includes('fail') ? 400 : 200,
    body: CANARY,
  }));
  // The OpenTelemetry SDK reads these from the process. The long delay leaves the last batch to the shutdown.
  vi.stubEnv('OTEL_EXPORTER_OTLP_HEADERS', 'x-api-key=for%20the%20collector');
  vi.stubEnv('OTEL_SERVICE_NAME', 'rails');
  vi.stubEnv('OTEL_BSP_MAX_EXPORT_BATCH_SIZE', '4');
  vi.stubEnv('OTEL_BSP_SCHEDULE_DELAY', '600000');
  vi.stubEnv('OTEL_BSP_EXPORT_TIMEOUT', '600000');
  vi.stubEnv('OTEL_EXPORTER_OTLP_TIMEOUT', '600000');
  onTestFinished(() => void vi.unstubAllEnvs());
  const handrail = await startHandrail({
    env: { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' },
  });
  onTestFinished(() => handrail.close());
  const workspace = await handrail.workspace();
  await workspace.connectWebhook(
    { url: `${target.url}?token=${CANARY}-in-a-url` },
    { look: 'READ_EXTERNAL', send: 'WRITE_DESTRUCTIVE' },
  );
  const agent = await workspace.agent('clerk');
  const within = (header) =>
    Object.assign(agent.at(handrail), {
      headers: { ...agent.headers, traceparent: header, tracestate: `a=${CANARY}`, baggage: `a=${CANARY}` },
    });
  const payload = { text: CANARY };

  // The collector has a batch, and answers nothing while the asks are made.
  await collector.next();
  expect(await within(traceparent('1')).invoke('look', payload)).toMatchObject({ result: CANARY });
  expect((await within(traceparent('2')).invoke('look', { fail: CANARY })).error).toContain('400');
  const refusal = await within(traceparent('3')).ask('unknown', payload);
  const held = await within(traceparent('4')).invoke('send', payload);
  await workspace.owner.approve(held.heldAction);
  await agent.holdReaches(held.heldAction.id, 'EXECUTED');
  const mcp = await connectMcp(agent, { headers: { traceparent: traceparent('5') } });
  await mcp.call('look', payload);
  await mcp.callTool({ name: 'look', arguments: payload, _meta: { traceparent: traceparent('6') } });
  const sdk = new Handrail({ url: agent.url, key: agent.key, traceparent: () => traceparent('7') });
  await sdk.evaluate({ tool: 'look', payload }).finally(() => sdk.close());
  await within(traceparent('8', '00')).ask('look', payload);
  expect(await within(CANARY).ask('look', payload)).toMatchObject({ outcome: 'ALLOW' });
  await agent.request(`{ no_such_field(text: "${CANARY}") }`);
  const stranger = { email: `${CANARY}@example.com`, password: CANARY };
  await post(`${handrail.url}/api/auth/sign-in/email?a=${CANARY}`, stranger, { origin: handrail.url });
  await fetch(`${handrail.url}/healthz`);
  expect(trace.getTracer('a library').startSpan('its own').isRecording()).toBe(false);
  recover();
  await handrail.close();

  const sent = collector.requests.map(({ rawBody }) => rawBody).join();
  for (const absent of [CANARY, agent.key, 'no_such_field', 'healthz', traceId('8')])
    expect(sent).not.toContain(absent);
  expect(collector.requests[0]).toMatchObject({
    route: 'POST /v1/traces',
    headers: { 'x-api-key': 'for the collector' },
  });
  const batches = collector.requests.flatMap(({ body }) => body.resourceSpans);
  expect(factsOf(batches[0].resource)['service.name']).toBe('rails');
  const spans = batches.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans));
  const childOf = (digit, id) =>
    spans.find((span) => span.traceId === traceId(digit) && span.parentSpanId === id);
  /** The request that asked in this trace, its ask, and any delivery. */
  function chain(digit) {
    const ask = spans.find((span) => span.traceId === traceId(digit) && span.name === 'handrail.ask');
    const request = spans.find(({ spanId }) => spanId === ask.parentSpanId);
    expect(request.parentSpanId).toBe(CALLERS_SPAN);
    return { request: request.name, ask: factsOf(ask), delivery: childOf(digit, ask.spanId) };
  }

  expect(chain('1')).toMatchObject({
    request: 'POST /graphql',
    ask: { 'handrail.tool': 'look', 'handrail.agent.id': 'clerk', 'handrail.outcome': 'PERFORMED' },
    delivery: { name: 'handrail.deliver', status: { code: 0 } },
  });
  expect(chain('2').delivery.status).toEqual({ code: 2 });
  expect(chain('3').ask).toMatchObject({ 'handrail.outcome': 'REFUSE', 'handrail.reason': refusal.reason });
  const action = { 'handrail.action.id': held.heldAction.id };
  expect(chain('4').ask).toMatchObject({ ...action, 'handrail.outcome': 'HOLD' });
  expect(spans.map(factsOf)).toContainEqual(
    expect.objectContaining({ ...action, 'handrail.delivery.status': 'done' }),
  );
  expect(['5', '6', '7'].map((digit) => chain(digit).request)).toEqual([
    'POST /mcp',
    'POST /mcp',
    'mutation /graphql',
  ]);
});

const ENDPOINT = { OTEL_EXPORTER_OTLP_ENDPOINT: ' http://collector:4318/otlp/ ' };
const problemWith = (name) => ({ problem: expect.stringContaining(name) });

test.each([
  [{}, undefined],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: ' ', OTEL_SERVICE_NAME: 'a' }, undefined],
  [{ ...ENDPOINT, OTEL_SDK_DISABLED: 'TRUE' }, undefined],
  [{ ...ENDPOINT, OTEL_TRACES_EXPORTER: 'none' }, undefined],
  [ENDPOINT, { url: 'http://collector:4318/otlp/v1/traces', protocol: 'http/protobuf' }],
  [
    {
      ...ENDPOINT,
      OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc',
      OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: 'http/json',
      OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'https://traces/in',
    },
    { url: 'https://traces/in', protocol: 'http/json' },
  ],
  [{ ...ENDPOINT, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' }, problemWith('OTEL_EXPORTER_OTLP_PROTOCOL')],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: 'collector:4318' }, problemWith('OTEL_EXPORTER_OTLP_ENDPOINT')],
])('reads %j', (env, destination) => {
  expect(readTraceDestination(env)).toEqual(destination);
});
