import { namedAgent, type Reach } from '../../callers/caller.ts';
import { readOptionalName } from '../../platform/input.ts';
import { readPage, toPage, type Page, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import type { WriteBuffer } from '../../platform/write-buffer.ts';
import { ActionReceipt } from './action-receipt.entity.ts';
import { ReceiptWriter } from './receipt-writer.ts';

export class ReceiptsService {
  readonly writer: ReceiptWriter;
  /** Whatever counts or lists receipts flushes this first, since it holds those of safe mode. */
  readonly buffer: WriteBuffer<ActionReceipt>;

  constructor(private readonly platform: Platform) {
    this.writer = new ReceiptWriter(platform);
    this.buffer = this.writer.late;
  }

  async page(
    reach: Reach,
    filter: { agentId?: string | null; runId?: string | null },
    args: PageArgs,
  ): Promise<Page<ActionReceipt>> {
    const { size, before } = readPage(args);
    const [agentId, runId] = [namedAgent(reach, filter.agentId), readOptionalName(filter.runId, 'runId')];
    const where = {
      workspaceId: reach.workspaceId,
      ...(agentId !== null && { agentId }),
      ...(runId !== null && { runId }),
      ...(before && { id: { $lt: before } }),
    };
    await this.buffer.flush();
    const rows = await this.platform.database.read((em) =>
      em.find(ActionReceipt, where, { orderBy: { id: 'desc' }, limit: size + 1 }),
    );
    return toPage(rows, size, (row) => row.id);
  }
}
