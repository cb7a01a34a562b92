import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';

const ALGORITHM = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

interface NamedKey {
  prefix: string;
  key: Buffer;
}

let unusedNonces = Buffer.alloc(0);

/** Asking for random bytes costs about as much as encrypting a short value, so they are fetched for many at once. */
function newNonce(): Buffer {
  if (unusedNonces.length === 0) unusedNonces = randomBytes(NONCE_BYTES * 256);
  const nonce = unusedNonces.subarray(0, NONCE_BYTES);
  unusedNonces = unusedNonces.subarray(NONCE_BYTES);
  return nonce;
}

function nameKey(key: Buffer): NamedKey {
  if (key.length !== KEY_BYTES) {
    throw new Error(`An encryption key must be ${KEY_BYTES} bytes; this one is ${key.length}.`);
  }
  // The name is in hex, so that a prefix needs no escaping in a LIKE pattern.
  const name = createHmac('sha256', key).update('handrail key name').digest('hex').slice(0, 12);
  return { prefix: `v1:${name}:`, key };
}

/** What people and agents are told about a stored value that `Cipher.open` refuses. */
export const cannotDecrypt = (noun: string): string =>
  `Handrail cannot decrypt the stored ${noun}: its encryption key is missing, or it was altered. Ask the operator to check the keys and the log.`;

/** Encrypts stored values. The context ties a value to its place, so it cannot be copied to another row. */
export class Cipher {
  /** What values sealed with the newest key start with. */
  readonly currentPrefix: string;
  readonly #current: NamedKey;
  readonly #keys: NamedKey[];

  /** The first key encrypts; all of them decrypt. */
  constructor(keys: Buffer[]) {
    this.#keys = keys.map(nameKey);
    const [current] = this.#keys;
    if (!current) throw new Error('At least one encryption key is needed.');
    this.#current = current;
    this.currentPrefix = current.prefix;
  }

  seal(text: string | Buffer, context: string): string {
    const { prefix, key } = this.#current;
    const nonce = newNonce();
    const cipher = createCipheriv(ALGORITHM, key, nonce).setAAD(Buffer.from(prefix + context));
    const encrypted = [cipher.update(text), cipher.final()];
    return prefix + Buffer.concat([nonce, cipher.getAuthTag(), ...encrypted]).toString('base64');
  }

  hasKeyFor(sealed: string): boolean {
    return this.#keys.some(({ prefix }) => sealed.startsWith(prefix));
  }

  open(sealed: string, context: string): string {
    const named = this.#keys.find(({ prefix }) => sealed.startsWith(prefix));
    if (!named) throw new Error('A stored value was not encrypted with any of the configured keys.');
    const bytes = Buffer.from(sealed.slice(named.prefix.length), 'base64');
    try {
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const decipher = createDecipheriv(ALGORITHM, named.key, nonce, { authTagLength: TAG_BYTES });
      decipher.setAAD(Buffer.from(named.prefix + context));
      decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      const encrypted = bytes.subarray(NONCE_BYTES + TAG_BYTES);
      return Buffer.concat([decipher.update(encrypted), decipher.final()]).toString('utf8');
    } catch (cause) {
      throw new Error('A stored value was altered or belongs to another record.', { cause });
    }
  }
}
