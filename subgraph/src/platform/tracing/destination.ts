const PROTOCOLS = ['http/protobuf', 'http/json'] as const;

export interface TraceDestination {
  url: string;
  protocol: (typeof PROTOCOLS)[number];
}

/**
 * Where the standard variables send traces, or undefined if they send none. A fault does not stop Handrail, because
 * these variables are often set for a whole shell or cluster, with other programs in mind.
 */
export function readTraceDestination(
  env: NodeJS.ProcessEnv,
): TraceDestination | { problem: string } | undefined {
  const text = (name: string) => env[name]?.trim() || undefined;
  const nameOf = (setting: string) =>
    [`OTEL_EXPORTER_OTLP_TRACES_${setting}`, `OTEL_EXPORTER_OTLP_${setting}`].find(text);

  const endpointName = nameOf('ENDPOINT');
  if (!endpointName || text('OTEL_SDK_DISABLED')?.toLowerCase() === 'true') return undefined;
  if (!/\botlp\b/i.test(text('OTEL_TRACES_EXPORTER') ?? 'otlp')) return undefined;

  const protocolName = nameOf('PROTOCOL');
  const wanted = protocolName ? text(protocolName)!.toLowerCase() : 'http/protobuf';
  const protocol = PROTOCOLS.find((known) => known === wanted);
  if (!protocol)
    return { problem: `${protocolName} must be ${PROTOCOLS.join(' or ')}, usually on port 4318.` };

  const endpoint = text(endpointName)!;
  if (!/^https?:\/\//i.test(endpoint) || !URL.canParse(endpoint))
    return { problem: `${endpointName} must look like http://collector:4318.` };
  const url = new URL(endpoint);
  if (endpointName === 'OTEL_EXPORTER_OTLP_ENDPOINT')
    url.pathname = `${url.pathname.replace(/\/$/, '')}/v1/traces`;
  return { url: url.href, protocol };
}
