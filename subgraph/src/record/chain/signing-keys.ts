import { createPrivateKey, sign, type KeyObject } from 'node:crypto';
import { deriveKey, writerSecretOf } from '../../platform/secrets/derived-keys.ts';
import type { Head } from './chain.entity.ts';
import { bytesToSign, isSignedBy, sha256, type Checkpoint } from './lines.ts';

/** What precedes an Ed25519 seed in PKCS #8, by RFC 8410. */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

const headStatement = (checkpoint: Checkpoint) => ({ type: 'head', checkpoint });

export class SigningKey {
  readonly publicKey: string;
  readonly #privateKey: KeyObject;

  constructor(encryptionKey: Buffer) {
    const key = Buffer.concat([PKCS8_PREFIX, deriveKey(encryptionKey, 'record checkpoints')]);
    this.#privateKey = createPrivateKey({ key, format: 'der', type: 'pkcs8' });
    this.publicKey = this.#privateKey.export({ format: 'jwk' }).x!;
  }

  sign(statement: object): string {
    return sign(null, bytesToSign(statement), this.#privateKey).toString('base64url');
  }

  /** Adds the time, the public key and the signature. */
  signed<const Fields extends object>(fields: Fields) {
    const statement = { ...fields, signedAt: new Date().toISOString(), key: this.publicKey };
    return { ...statement, signature: this.sign(statement) };
  }

  headAt(chain: string, sequence: number, hash: string): Head {
    const checkpoint = this.signed({ type: 'checkpoint', chain, sequence, hash });
    return { checkpoint, signature: this.sign(headStatement(checkpoint)) };
  }
}

/** The chain's keys. They come from the configured encryption keys, so none is in the database. */
export class SigningKeys {
  readonly all: SigningKey[];
  readonly newest: SigningKey;
  readonly #writerSecrets: string[];

  constructor(encryptionKeys: Buffer[]) {
    this.all = encryptionKeys.map((key) => new SigningKey(key));
    this.newest = this.all[0]!;
    this.#writerSecrets = encryptionKeys.map(writerSecretOf);
  }

  /** The key that signed this as the head of this chain, if one of these did. */
  signerOf(chain: string, head: Head | null): SigningKey | undefined {
    if (head?.checkpoint?.chain !== chain) return undefined;
    const key = this.all.find(({ publicKey }) => publicKey === head.checkpoint.key);
    return key && isSignedBy(key.publicKey, headStatement(head.checkpoint), head.signature) ? key : undefined;
  }

  hasSigned({ signature, ...statement }: { key: string; signature: string }): boolean {
    return this.all.some(
      ({ publicKey }) => publicKey === statement.key && isSignedBy(publicKey, statement, signature),
    );
  }

  vouchesFor(text: string, voucher: string | null): boolean {
    return this.#writerSecrets.some((secret) => sha256(text + secret) === voucher);
  }
}
