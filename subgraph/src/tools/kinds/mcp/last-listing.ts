import type { RecentTools } from '../../connections/connection-kind.ts';
import type { Definition } from '../../definitions/definition.ts';

interface Listing {
  tools: Definition[];
  askedAt: number;
  lifeMs: number;
  /** Frees the memory. A timer can fire late, so the age is read from the clock. */
  timer: NodeJS.Timeout;
}

/** The tools that one session's server listed last, kept for a few seconds. */
export class LastListing {
  #kept: Listing | undefined;
  #underWay = 0;
  /** Counts the times that it was told to forget, so that an answer which was on its way then is not kept. */
  #doubts = 0;

  get recent(): RecentTools | undefined {
    if (!this.#kept) return undefined;
    const { tools, askedAt, lifeMs } = this.#kept;
    const age = performance.now() - askedAt;
    return age < lifeMs ? { tools, isDue: age >= lifeMs / 2 && this.#underWay === 0 } : undefined;
  }

  /** Runs `list` and keeps its answer. If it fails, no earlier answer stands. */
  async renew(list: () => Promise<Definition[]>, lifeMs: number): Promise<Definition[]> {
    const [doubts, askedAt] = [this.#doubts, performance.now()];
    this.#underWay += 1;
    try {
      const tools = await list();
      this.#drop();
      if (doubts === this.#doubts)
        this.#kept = { tools, askedAt, lifeMs, timer: setTimeout(() => this.#drop(), lifeMs).unref() };
      return tools;
    } catch (error) {
      this.forget();
      throw error;
    } finally {
      this.#underWay -= 1;
    }
  }

  forget(): void {
    this.#doubts += 1;
    this.#drop();
  }

  #drop(): void {
    clearTimeout(this.#kept?.timer);
    this.#kept = undefined;
  }
}
