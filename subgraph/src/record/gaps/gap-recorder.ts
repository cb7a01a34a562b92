import { v7 } from 'uuid';
import type { Platform } from '../../platform/platform.ts';
import type { Outage } from '../../platform/safe-mode.ts';
import type { WriteBuffer } from '../../platform/write-buffer.ts';
import { recordGap, recordSharedGap, type Gap } from './record-gap.ts';
import { forgetSilent, noteRunning, noteStopped } from './running-process.store.ts';

type Backlog = Pick<WriteBuffer<unknown>, 'waitingSince' | 'takeLoss'>;

/** After a start or an outage, the others get this many heartbeats to show that they are alive. */
const GRACE_BEATS = 2;

/** Puts into the record the times for which it may be incomplete: outages, unclean stops and dropped rows. */
export class GapRecorder {
  readonly processId = v7();
  readonly #unrecorded: Gap[] = [];
  #lastOutage: Outage | null = null;
  #beatsInARow = 0;

  constructor(
    private readonly platform: Platform,
    private readonly backlogs: readonly Backlog[],
  ) {
    platform.changes.listen(null, ({ topic }) => topic === 'RESYNC' && this.#noteOutage());
  }

  /** Records this process's own gaps, says that it is alive, and looks for others that are not. */
  async beat(): Promise<void> {
    const { database, config, safeMode } = this.platform;
    const { silentProcessMs } = config.intervals;
    await this.#recordOwnGaps();
    const storedUntil = Math.min(Date.now(), ...this.backlogs.map((each) => each.waitingSince ?? Infinity));
    const silentMs = await safeMode.guard(() =>
      noteRunning(database.unguarded, this.processId, new Date(storedUntil)),
    );
    if (++this.#beatsInARow <= GRACE_BEATS || silentMs <= silentProcessMs) return;
    await database.transaction(async (tx) => {
      const from = await forgetSilent(tx, silentProcessMs);
      // It may have gone on answering without the database, so the only sure end is now.
      if (from) recordGap(tx, { cause: 'UNCLEAN_STOP', from, until: await tx.now() });
    });
  }

  /** Call it after the buffers have closed. If anything is left in them, the stop counts as unclean. */
  async close(): Promise<void> {
    const { database, safeMode } = this.platform;
    if (safeMode.active || this.backlogs.some(({ waitingSince }) => waitingSince !== null)) return;
    await this.#recordOwnGaps();
    await noteStopped(database, this.processId);
  }

  #noteOutage(): void {
    const outage = this.platform.safeMode.lastOutage;
    if (!outage || outage === this.#lastOutage) return;
    this.#lastOutage = outage;
    this.#beatsInARow = 0;
    const [cause = 'UNREACHABLE'] = outage.troubles;
    this.#unrecorded.push({ cause, from: outage.from, until: outage.until });
  }

  async #recordOwnGaps(): Promise<void> {
    for (const loss of this.backlogs.map((backlog) => backlog.takeLoss()))
      if (loss) this.#unrecorded.push({ cause: 'ROWS_DROPPED', ...loss });
    while (this.#unrecorded.length > 0) {
      await this.platform.database.transaction((tx) => recordSharedGap(tx, this.#unrecorded[0]!));
      this.#unrecorded.shift();
    }
  }
}
