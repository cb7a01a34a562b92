import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

let processRegistry: Registry | undefined;

/** Memory, CPU and event-loop delay. Its observers never stop, so a process starts them once. */
export function processMetrics(): Registry {
  if (!processRegistry) collectDefaultMetrics({ register: (processRegistry = new Registry()) });
  return processRegistry;
}

/** Every label is drawn from a closed list, never from a caller's text. */
export function createMetrics() {
  const registry = new Registry();
  const describe = <L extends string>(name: string, help: string, labelNames: L[] = []) => ({
    name: `handrail_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  return {
    registry,
    evaluations: new Counter(describe('gate_evaluations_total', 'Gate verdicts.', ['outcome'])),
    gateSeconds: new Histogram({
      ...describe('gate_duration_seconds', 'Time to a verdict, without waiting for a person or a tool.'),
      buckets: [0.0005, 0.001, 0.005, 0.025, 0.1, 0.5, 3],
    }),
    refusals: new Counter(describe('refusals_total', 'Holds and refusals.', ['rail', 'reason'])),
    unrecorded: new Counter(describe('unrecorded_total', 'Rows dropped before they were stored.', ['kind'])),
    unclassified: new Counter(describe('unclassified_actions_total', 'Calls of a tool with no category.')),
    safeMode: new Gauge(describe('safe_mode', '1 while this process is in safe mode.')),
    safeModeSeconds: new Counter(describe('safe_mode_seconds_total', 'Time spent in safe mode.')),
    refusedStarts: new Counter(describe('refused_starts_total', 'Starts that a pause refused.', ['kind'])),
    maskedCredentials: new Counter(describe('masked_credentials_total', 'Credentials masked in text.')),
    heldActions: new Gauge(describe('held_actions', 'Open and UNKNOWN held actions.', ['state'])),
    oldestApproved: new Gauge(describe('oldest_approved_seconds', 'Age of the oldest approval not yet run.')),
    digestMismatches: new Gauge(
      describe('digest_mismatches', 'Held actions that failed their digest check.'),
    ),
    brokenRecords: new Gauge(
      describe('broken_records', 'Chains of the record that failed their last check.'),
    ),
    recordVerified: new Gauge(
      describe('record_verified_timestamp_seconds', 'When the record was last checked.'),
    ),
    workerHeartbeat: new Gauge(
      describe('worker_heartbeat_timestamp_seconds', 'When a worker last ran recovery.'),
    ),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;
