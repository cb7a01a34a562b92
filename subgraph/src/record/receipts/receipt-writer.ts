import { Combiner } from '../../platform/combiner.ts';
import { withDeadline } from '../../platform/deadline.ts';
import { storeUnavailable } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { isBadData } from '../../platform/store-trouble.ts';
import { WriteBuffer } from '../../platform/write-buffer.ts';
import type { ActionReceipt } from './action-receipt.entity.ts';
import { deleteReceipts, insertReceipts, tryInsertingReceipts } from './action-receipt.store.ts';

/** Stores the receipts of actions that no cap covers. The others are written with their reservation. */
export class ReceiptWriter {
  /** The receipts of reads that were allowed in safe mode. */
  readonly late: WriteBuffer<ActionReceipt>;
  /** The ids of asks that were refused while their commit may have been on its way. */
  readonly withdrawn: WriteBuffer<string>;
  /** Each result is the receipt's own error, or null. */
  readonly #commits = new Combiner<ActionReceipt, unknown>((_, receipts) => this.#commitBatch(receipts));
  #abandoned: Promise<unknown> = Promise.resolve();

  constructor(private readonly platform: Platform) {
    const { config, database, safeMode } = platform;
    const insert = (rows: ActionReceipt[]) => safeMode.guard(() => insertReceipts(database, rows));
    const withdraw = async (ids: string[]) => {
      await withDeadline(this.#abandoned, config.intervals.receiptDeadlineMs);
      // A read that was refused after all may have its receipt among the late ones, which must be stored first.
      await this.late.flush();
      if (this.late.waitingSince !== null) throw storeUnavailable();
      await deleteReceipts(database, ids);
    };
    this.late = new WriteBuffer('receipt', insert, platform);
    this.withdrawn = new WriteBuffer(
      'withdrawn_receipt',
      (ids) => safeMode.guard(() => withdraw(ids)),
      platform,
    );
  }

  /**
   * Resolves once the receipt is committed. A lone receipt is sent at once, and those that arrive meanwhile share the
   * next statement. If it rejects, the action must be refused. Only a free read, in safe mode, does without the commit.
   */
  async commit(receipt: ActionReceipt, { isFreeRead }: { isFreeRead: boolean }): Promise<void> {
    try {
      const error = await this.#commits.submit('receipts', receipt);
      if (error) throw error;
    } catch (error) {
      if (isFreeRead && this.platform.safeMode.active) return this.late.push(receipt);
      this.withdrawn.push(receipt.id);
      throw error;
    }
  }

  async #commitBatch(receipts: ActionReceipt[]): Promise<unknown[]> {
    const { config, database, safeMode } = this.platform;
    let sent: Promise<void> | undefined;
    try {
      await withDeadline(
        safeMode.guard(() => (sent = this.#insert(receipts))),
        config.intervals.receiptDeadlineMs,
      );
      return receipts.map(() => null);
    } catch (error) {
      if (isBadData(error)) return receipts.length === 1 ? [error] : this.#commitApart(receipts);
      if (sent) this.#abandoned = Promise.allSettled([this.#abandoned, sent]).then(() => undefined);
      if (!safeMode.active) safeMode.enterUntil(() => tryInsertingReceipts(database.unguarded), error);
      throw error;
    }
  }

  /** One invalid receipt must not refuse the asks that share its batch. */
  async #commitApart(receipts: ActionReceipt[]): Promise<unknown[]> {
    const errors = [];
    for (const receipt of receipts) errors.push(...(await this.#commitBatch([receipt])));
    return errors;
  }

  /** It stays clear of the busy main pool. One lost connection is no outage, and the insert is safe to repeat. */
  #insert(receipts: ActionReceipt[]): Promise<void> {
    const insert = () => insertReceipts(this.platform.database.unguarded, receipts);
    return insert().catch(insert);
  }
}
