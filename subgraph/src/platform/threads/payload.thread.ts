import { digestOf, fingerprintOf, type Envelope } from '../../policy/digest.ts';
import { claimsStandingPermission } from '../../policy/widening.ts';
import { findSecretPath, maskSecretsInJson } from '../secrets/secret-scanner.ts';
import { serveTasks } from './serve-tasks.ts';

const parse = (json: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(json));

/** What takes long on a large value. Each task is given the value as JSON. */
const tasks = {
  claimsPermission: (json: Uint8Array, instructions: string | null) =>
    claimsStandingPermission(parse(json), instructions),

  fingerprint: (json: Uint8Array, ask: Omit<Parameters<typeof fingerprintOf>[0], 'payload'>) =>
    fingerprintOf({ ...ask, payload: parse(json) }),

  secretPath: (json: Uint8Array) => findSecretPath(parse(json)),

  async secretPathAndDigest(json: Uint8Array, envelope: Omit<Envelope, 'payload'>) {
    const payload = parse(json);
    return { secretPath: await findSecretPath(payload), digest: digestOf({ ...envelope, payload }) };
  },

  /** Takes the payload and the context from a stored envelope, and the rest from its row. */
  digestOfStored(json: string, row: Pick<Envelope, 'agentId' | 'tool' | 'destination'>) {
    const { payload, context } = JSON.parse(json) as Envelope;
    return digestOf({ v: 1, ...row, payload, context: context ?? undefined });
  },

  /** Null if there was nothing to mask. */
  async mask(json: Uint8Array, known?: string[]) {
    const { value, masked } = await maskSecretsInJson(parse(json), known);
    return masked > 0 ? { json: JSON.stringify(value), masked } : null;
  },
};

export type PayloadTasks = typeof tasks;

serveTasks(tasks);
