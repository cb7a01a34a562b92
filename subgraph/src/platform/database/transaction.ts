import type { EntityManager } from '@mikro-orm/postgresql';
import type { ClientBase } from 'pg';
import type { Change } from '../changes.ts';
import { runQuery, type Queryable, type Statement } from './sql.ts';
import type { Cipher } from '../secrets/cipher.ts';

/** Entities, plain SQL and change notifications that commit together. */
export class Transaction implements Queryable {
  readonly changes: Change[] = [];
  readonly followUps: (() => void)[] = [];

  constructor(
    readonly em: EntityManager,
    private readonly client: ClientBase,
    readonly cipher: Cipher,
  ) {}

  /** A query does not see changes to entities until `em.flush()` has written them. */
  query<Row>(statement: Statement, values?: unknown[]): Promise<Row[]> {
    return runQuery(this.client, statement, values);
  }

  /** The row is written at the next flush, or at the commit. Fields with defaults may be left out. */
  insert<T extends object>(Entity: new () => T, fields: Partial<T>): T {
    const entity = Object.assign(new Entity(), fields);
    this.em.persist(entity);
    return entity;
  }

  /** Announces a change to every process, if and when the transaction commits. */
  publish(change: Change): void {
    const index = this.changes.findIndex(
      ({ topic, workspaceId }) => topic === change.topic && workspaceId === change.workspaceId,
    );
    const earlier = this.changes[index];
    if (!earlier) this.changes.push(change);
    else if (change.ids) this.changes[index] = { ...change, ids: [...(earlier.ids ?? []), ...change.ids] };
  }

  afterCommit(followUp: () => void): void {
    this.followUps.push(followUp);
  }

  /** Takes a lock on a name until the transaction ends. Other transactions that lock the same name wait. */
  async lock(name: string): Promise<void> {
    await this.query({ name: 'lock', text: 'select pg_advisory_xact_lock(hashtextextended($1, 0))' }, [name]);
  }

  /** The database's clock, which every process shares. */
  async now(): Promise<Date> {
    const [row] = await this.query<{ now: Date }>({ name: 'now', text: 'select clock_timestamp() as now' });
    return row!.now;
  }
}
