import { chromiumPath } from '@handrail/testing/programs';
import { chromium } from 'playwright-core';
import { median, percentile } from './rounds.ts';
import type { Stage } from './stage.ts';

const GOAL_MS = 800;

/** Runs in the page: when the first row is drawn and nothing is still loading, since navigation began. */
const whenShown = (row: string) => `window.shownAt = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('${row}') || document.querySelector('[aria-busy=true], main [role=alert]')) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now()));
  });
  observer.observe(document, { childList: true, subtree: true });
})`;

interface PageLoads {
  url: string;
  cookie: string;
  /** A CSS selector for a row of the page. */
  row: string;
  loads: number;
}

/** Loads a page in Chromium again and again, and says how long it took to show. */
export async function timePageLoads(stage: Stage, { url, cookie, row, loads }: PageLoads): Promise<string> {
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: ['--disable-background-networking'],
  });
  stage.defer(() => browser.close());
  const cookies = cookie.split('; ').map((pair) => {
    const [name = '', value = ''] = pair.split(/=(.*)/);
    return { name, value, url: new URL(url).origin };
  });

  const times: number[] = [];
  for (let load = 0; load <= loads; load++) {
    // A new profile each time, so that nothing is cached.
    const context = await browser.newContext({ locale: 'en-US' });
    await context.addCookies(cookies);
    await context.addInitScript(whenShown(row));
    const page = await context.newPage();
    await page.goto(url, { waitUntil: 'commit' });
    await page.locator(row).first().waitFor();
    const shownAt = await page.evaluate<number>('window.shownAt');
    if (load > 0) times.push(shownAt);
    await context.close();
  }
  const p95 = percentile(times, 0.95);
  return (
    `over ${loads} loads with an empty cache: median ${Math.round(median(times))} ms, p95 ${Math.round(p95)} ms. ` +
    `The goal of ${GOAL_MS} ms is ${p95 <= GOAL_MS ? 'met' : 'not met'}.`
  );
}
