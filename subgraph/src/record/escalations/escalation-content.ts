import type { Platform } from '../../platform/platform.ts';
import { cannotDecrypt } from '../../platform/secrets/cipher.ts';
import { escalationContext, type Escalation } from './escalation.entity.ts';
import {
  readSealedPayload,
  readWithHeadlines,
  type NewEscalation,
  type SealedRequest,
} from './escalation.store.ts';

/** Encrypts and decrypts what an agent sent with a request to move money. */
export class EscalationContent {
  constructor(private readonly platform: Platform) {}

  seal(id: string, request: NewEscalation['request']): SealedRequest {
    const { cipher } = this.platform;
    const { headline, json } = request ?? {};
    return {
      sealedHeadline: headline ? cipher.seal(headline, escalationContext(id, 'headline')) : null,
      sealedPayload: json ? cipher.seal(json, escalationContext(id, 'payload')) : null,
      contentBytes: Buffer.byteLength(json ?? ''),
    };
  }

  /** A copy for the caller. The row itself is left alone, so that the headline is never stored in the clear. */
  withHeadline<Row extends Pick<Escalation, 'id' | 'summary' | 'sealedHeadline'>>(row: Row) {
    const headline = this.#open(row.id, 'headline', row.sealedHeadline);
    return { ...row, headline, summary: headline ? `${headline} — ${row.summary}` : row.summary };
  }

  /** The headlines that these escalations still have, by id. */
  async headlines(workspaceId: string, ids: string[]): Promise<Map<string, string | null>> {
    const rows = await readWithHeadlines(this.platform.database, workspaceId, ids);
    return new Map(rows.map((row) => [row.id, this.withHeadline(row).headline]));
  }

  async payload(id: string): Promise<unknown> {
    return JSON.parse(
      this.#open(id, 'payload', await readSealedPayload(this.platform.database, id)) ?? 'null',
    );
  }

  async decryptionProblem(id: string): Promise<string | null> {
    const sealed = await readSealedPayload(this.platform.database, id);
    return sealed && this.#open(id, 'payload', sealed) === null ? cannotDecrypt('request') : null;
  }

  #open(id: string, part: 'headline' | 'payload', sealed: string | null): string | null {
    if (!sealed) return null;
    try {
      return this.platform.cipher.open(sealed, escalationContext(id, part));
    } catch (error) {
      this.platform.log.error(
        { err: error, escalationId: id },
        `The ${part} of an escalation cannot be opened`,
      );
      return null;
    }
  }
}
