import { withDeadline } from '../platform/deadline.ts';
import type { Platform } from '../platform/platform.ts';
import type { Outage } from '../platform/safe-mode.ts';
import { checkRoom } from '../platform/write-check.ts';
import type { GapRecorder } from '../record/gaps/gap-recorder.ts';
import type { PauseService } from '../runs/pause/pause.service.ts';
import type { SettingsService } from '../settings/settings.service.ts';
import { awaitLatePauses } from './await-late-pauses.ts';
import { reviewTimeline } from './review-timeline.ts';

const CLOSE_DEADLINE_MS = 5000;

/**
 * What every process does as it starts, every few seconds, and as soon as an outage ends. Since it writes, an idle
 * process also notices a database that refuses writes.
 */
export class Heartbeat {
  #timer: NodeJS.Timeout | undefined;
  #stopListening: (() => void) | undefined;
  #beating: Promise<void> | null = null;
  #showsTimeline = true;
  #lastOutage: Outage | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly gaps: GapRecorder,
    private readonly pauses: PauseService,
    private readonly settings: SettingsService,
  ) {}

  async start(): Promise<void> {
    const { changes, config, database, log } = this.platform;
    await checkRoom(database);
    await this.#beat();
    if (!this.#showsTimeline)
      log.warn('The database does not show its timeline, so a failover or a recovery will not be noticed');
    this.#timer = setInterval(() => this.#beatIfIdle(), config.intervals.heartbeatMs).unref();
    this.#stopListening = changes.listen(null, ({ topic }) => topic === 'RESYNC' && this.#catchUp());
  }

  /** Call it after the buffers have closed. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.#stopListening?.();
    const signOff = async () => {
      await this.#beating;
      await this.pauses.storeUnstored().catch((error: unknown) => {
        this.platform.log.error('A pause could not be stored, and ends with this process. Pause again');
        throw error;
      });
      await this.gaps.close();
    };
    await withDeadline(signOff(), CLOSE_DEADLINE_MS).catch(this.#report);
  }

  #catchUp(): void {
    const outage = this.platform.safeMode.lastOutage;
    if (outage && outage !== this.#lastOutage)
      this.settings.withholdUntil(awaitLatePauses(this.platform, this.gaps.processId, outage));
    this.#lastOutage = outage;
    this.#beatIfIdle();
  }

  /** It takes the connections that are kept for a pause, because work that waits for it may hold all the others. */
  #beatIfIdle(): void {
    const { database, safeMode } = this.platform;
    if (safeMode.active) return;
    this.#beating ??= database.lanes
      .keptFor('stop', () => this.#beat())
      .catch(this.#report)
      .finally(() => (this.#beating = null));
  }

  /** Pauses come first, since other processes do not know of them. The timeline's review reads the last heartbeats. */
  async #beat(): Promise<void> {
    await this.pauses.storeUnstored().catch(this.#report);
    if (this.#showsTimeline) this.#showsTimeline = await reviewTimeline(this.platform);
    await this.gaps.beat();
  }

  readonly #report = (error: unknown): void => {
    if (!this.platform.safeMode.active) this.platform.log.warn({ err: error }, 'A heartbeat failed');
  };
}
