import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

/** Hands out tabs, each with a browser profile of its own. One that has loaded the UI before does so in half the time. */
export class Tabs {
  readonly #spare = new Map<string, Page[]>();
  readonly #devices = new WeakMap<Page, string>();

  constructor(private readonly browser: Browser) {}

  /** A tab that is closed when it is given back, for a test that changes it in ways that cannot be undone. */
  async fresh(device: BrowserContextOptions): Promise<Page> {
    // Every frame of an animation is drawn by the processor.
    const context = await this.browser.newContext({ locale: 'en-US', reducedMotion: 'reduce', ...device });
    context.setDefaultTimeout(20_000);
    return context.newPage();
  }

  /** A blank tab, which an earlier test may have used. */
  async take(device: BrowserContextOptions): Promise<Page> {
    const key = JSON.stringify(device);
    const page = this.#spare.get(key)?.pop() ?? (await this.fresh(device));
    this.#devices.set(page, key);
    return page;
  }

  /** Makes a tab forget its cookies, storage, listeners and pointer, or else closes it. */
  async giveBack(page: Page): Promise<void> {
    const context = page.context();
    const key = this.#devices.get(page);
    if (key === undefined || context.pages().length > 1) return context.close();
    await page.removeAllListeners(undefined, { behavior: 'ignoreErrors' });
    await page.mouse.move(0, 0);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await page.goto('about:blank');
    await context.clearCookies();
    this.#spare.set(key, [...(this.#spare.get(key) ?? []), page]);
  }
}
