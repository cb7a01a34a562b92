import { readName, storableText } from '../input.ts';
import type { Metrics } from '../metrics.ts';
import { bytesIfLarge, LARGE_JSON_BYTES, NOBODY, threadFor } from '../threads/payload-threads.ts';
import { MASK_MARKER, maskSecrets, maskSecretsInJson } from './secret-scanner.ts';

const MAX_NOTE = 500;
const MAX_ERROR = 2000;

async function maskInThread(value: unknown, json: Buffer, known?: string[]) {
  const found = await threadFor(json.length).run(NOBODY, 'mask', json, known);
  return { value: found ? (JSON.parse(found.json) as unknown) : value, masked: found?.masked ?? 0 };
}

/** Keeps credentials out of what is stored or shown to a model, and counts them. */
export class Masking {
  constructor(private readonly metrics: Metrics) {}

  async text(text: string, known?: string[]): Promise<string> {
    if (text.length > LARGE_JSON_BYTES) return String(await this.json(text, known));
    const scanned = await maskSecrets(text, known);
    this.metrics.maskedCredentials.inc(scanned.masked);
    return scanned.text;
  }

  async json(value: unknown, known?: string[]): Promise<unknown> {
    const large = bytesIfLarge(JSON.stringify(value));
    const scanned = await (large ? maskInThread(value, large, known) : maskSecretsInJson(value, known));
    this.metrics.maskedCredentials.inc(scanned.masked);
    return scanned.value;
  }

  async error(text: string, known?: string[]): Promise<string> {
    return storableText(await this.text(text, known), MAX_ERROR);
  }

  /** A reason or note that a person typed. */
  async note(text: string | null | undefined, field: string): Promise<string | null> {
    if (!text?.trim()) return null;
    const typed = readName(text, field, MAX_NOTE);
    const masked = await this.text(typed);
    if (masked === typed) return typed;
    const advice = ` (${MASK_MARKER} stands for a credential that was pasted here. Rotate it.)`;
    return storableText(masked, MAX_NOTE - advice.length) + advice;
  }
}
