import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import type { Sealer } from '../../record/chain/sealer.ts';
import type { Platform } from '../../platform/platform.ts';
import { QUEUES, type Queues } from '../../platform/queues.ts';
import type { EncryptionStatus } from './encryption.resolver.ts';
import { SEALED_COLUMNS, type SealedColumn } from './sealed-columns.ts';
import {
  ROTATION_REQUESTED_AT,
  finishRotation,
  isRotatingTo,
  requestRotation,
} from '../../platform/installation.store.ts';

const BATCH_SIZE = 500;

const outdated = ({ column }: SealedColumn) => `left(${column}, length($1)) <> $1`;

const STATUS = `select ${ROTATION_REQUESTED_AT} as requested_at, ${SEALED_COLUMNS.map(
  (sealed) => `(select count(*)::int from ${sealed.table} where ${outdated(sealed)})`,
).join(' + ')} as outdated_values`;

export const queueReencryption = (queues: Queues) =>
  queues.enqueue(QUEUES.reencrypt, { workspaceId: '', id: '' }, { jobId: 'reencrypt' });

/** Moves every encrypted value to the newest key. Each value names its key, so an interrupted rotation can resume. */
export class KeyRotationService {
  #stopping = false;

  constructor(
    private readonly platform: Platform,
    private readonly sealer: Sealer,
  ) {}

  async status(): Promise<EncryptionStatus> {
    const { database, cipher } = this.platform;
    return (await database.query<EncryptionStatus>(STATUS, [cipher.currentPrefix]))[0]!;
  }

  async request({ id, name }: Person): Promise<EncryptionStatus> {
    const { database, queues, cipher } = this.platform;
    await database.transaction(async (tx) => {
      await requestRotation(tx, cipher.currentPrefix);
      const summary = 'Asked for every encrypted value to be moved to the newest key.';
      recordActivity(tx, { id, name, workspaceId: null }, { kind: 'REENCRYPTION_REQUESTED', summary });
    });
    const status = await this.status();
    void queueReencryption(queues);
    return status;
  }

  /** Lets a worker shut down; recovery starts the job again. */
  stop(): void {
    this.#stopping = true;
  }

  async run(): Promise<void> {
    const { database, cipher, log } = this.platform;
    // A worker that has not been given the new key yet must not move values back to the old one.
    if (!(await isRotatingTo(database, cipher.currentPrefix))) return;
    let unreadable = 0;
    for (const sealed of SEALED_COLUMNS) unreadable += await this.#move(sealed);
    if (this.#stopping) return;
    const { outdatedValues } = await this.status();
    // Another process still writes with an old key. Recovery runs this again until it has stopped.
    if (outdatedValues > unreadable) return;
    await this.sealer.handOver();
    await finishRotation(database, cipher.currentPrefix);
    log.info({ unreadable }, 'Every readable value is now encrypted with the newest key');
  }

  /** Returns how many values no key opens. */
  async #move(sealed: SealedColumn): Promise<number> {
    const { database, cipher } = this.platform;
    const keys = sealed.keys.join(', ');
    const afterCursor = `and (${keys}) > (${sealed.keys.map((_, index) => `$${index + 2}`).join(', ')})`;
    let cursor: string[] | undefined;
    let unreadable = 0;
    do {
      const batch = await database.query<{ keys: string[] }>(
        `select json_build_array(${keys}) as keys from ${sealed.table}
         where ${outdated(sealed)} ${cursor ? afterCursor : ''} order by ${keys} limit ${BATCH_SIZE}`,
        [cipher.currentPrefix, ...(cursor ?? [])],
      );
      for (const row of batch) if (!this.#stopping && !(await this.#reseal(sealed, row.keys))) unreadable++;
      cursor = batch.at(-1)?.keys;
    } while (cursor && !this.#stopping);
    return unreadable;
  }

  /** Reads one value at a time, as each may be megabytes, and writes it back only if nobody has replaced it meanwhile. */
  async #reseal({ table, column, keys, context }: SealedColumn, values: string[]): Promise<boolean> {
    const { database, cipher, log } = this.platform;
    const row = keys.map((key, index) => `${key} = $${index + 1}`).join(' and ');
    const [stored] = await database.query<{ value: string | null }>(
      `select ${column} as value from ${table} where ${row}`,
      values,
    );
    if (!stored?.value) return true;
    let resealed: string;
    try {
      resealed = cipher.seal(cipher.open(stored.value, context(...values)), context(...values));
    } catch (error) {
      log.error(
        { err: error, table, column, row: values[0] },
        'A stored value cannot be opened, and stays as it is',
      );
      return false;
    }
    const update = `update ${table} set ${column} = $${keys.length + 1} where ${row} and ${column} = $${keys.length + 2}`;
    await database.query(update, [...values, resealed, stored.value]);
    return true;
  }
}
