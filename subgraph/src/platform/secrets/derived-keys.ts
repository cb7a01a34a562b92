import { hkdfSync } from 'node:crypto';
import type { ClientBase } from 'pg';

/** Gives 32 bytes for one purpose. They reveal nothing of the encryption key, or of another purpose's bytes. */
export const deriveKey = (encryptionKey: Buffer, purpose: string): Buffer =>
  Buffer.from(hkdfSync('sha256', encryptionKey, '', `handrail ${purpose}`, 32));

/** Each connection holds this in memory, and the record's triggers vouch with it for the rows that it writes. */
export const writerSecretOf = (encryptionKey: Buffer): string =>
  deriveKey(encryptionKey, 'record writer').toString('hex');

/** The secret travels as a parameter, so it is not among the statements that other sessions can list. */
export const identifyAsWriter = (encryptionKey: Buffer) => (client: ClientBase) =>
  client.query(`select from set_config('handrail.writer', $1, false)`, [writerSecretOf(encryptionKey)]);
