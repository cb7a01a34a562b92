import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromiumPath } from '@handrail/testing/programs';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';
import { expect } from 'vitest';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const ARABIC_PHONE = { colorScheme: 'dark', locale: 'ar', ...PHONE } as const;

export const launchChromium = () =>
  chromium.launch({
    executablePath: chromiumPath(),
    args: [
      '--disable-background-networking',
      '--disable-quic',
      // With no graphics card, Chromium would otherwise imitate one.
      '--disable-gpu',
      '--disable-software-rasterizer',
      // A page lives for seconds, too short for optimised code or frequent collections to repay their cost.
      '--js-flags=--no-maglev --no-turbofan --min-semi-space-size=32 --single-threaded-gc',
    ],
  });

export const appears = (locator: Locator) => locator.waitFor();

export const disappears = (locator: Locator) => locator.waitFor({ state: 'hidden' });

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

/** Collects uncaught errors and whatever the content security policy blocks. */
export function watchForFaults(page: Page, faults: string[]) {
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
}

/** Panels move what is below them as they load, and a click meanwhile can miss. */
export const loaded = (page: Page) => page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });

/** Once everything has loaded, the page passes axe and does not scroll sideways. */
export async function expectAccessible(page: Page) {
  await page.locator('h1').waitFor({ state: 'attached' });
  await loaded(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const found = await page.evaluate(async () => {
    const { violations } = await window.axe.run(
      // React Aria keeps what it has already spoken for 7 s, by when the button that it names may be gone.
      { exclude: ['[data-live-announcer]'] },
      // Selectors take long to work out, and a node's HTML says as well which it is.
      { resultTypes: ['violations'], selectors: false },
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  });
  expect(found, page.url()).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, page.url()).toBeLessThanOrEqual(page.viewportSize()!.width);
}

/** The same of a signed-out screen, opened afresh right to left on a phone. */
export async function expectAccessibleInArabic(browser: Browser, url: string) {
  const page = await browser.newPage(ARABIC_PHONE);
  await page.goto(url);
  await expectAccessible(page);
  expect(await page.locator('html').getAttribute('dir'), url).toBe('rtl');
  await page.close();
}

/** Loads the UI anew at another of its addresses. */
export const load = (page: Page, address: string) => page.goto(new URL(address, page.url()).href);

/** Goes to an address as the back button would, which is much quicker than loading the page again. */
export async function visit(page: Page, address: string) {
  // By way of the not-found page, so that a new heading always marks the arrival.
  for (const step of ['/-', address]) {
    const heading = await page.locator('h1').elementHandle();
    await page.evaluate((to) => history.pushState({}, '', to), step);
    await heading.waitForElementState('hidden');
  }
}

export async function choose(within: Locator, label: string, option: string) {
  await within.getByRole('button', { name: new RegExp(`${label}$`) }).click();
  await within.page().getByRole('option', { name: option, exact: true }).click();
  await disappears(within.page().getByRole('listbox'));
}

/** Presses the open dialog's button, and waits until the server has said yes and the dialog has closed. */
export async function confirm(page: Page, name = 'Save') {
  await button(page.getByRole('dialog'), name).click();
  await disappears(page.getByRole('dialog'));
}

/** Follows a link in the sidebar. */
export const goTo = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name }).click();

/** Tab reaches every control of the open dialog, or else of the screen. Grids and tab lists use the arrow keys. */
export async function expectTabReachesAll(page: Page) {
  const unreached = await page.evaluateHandle(() => {
    const scope = document.querySelector<HTMLElement>('[role=dialog]') ?? document.querySelector('main')!;
    const controls = [...scope.querySelectorAll('a[href], button, input, textarea, summary')].filter(
      (control) =>
        control.checkVisibility() &&
        !control.matches(':disabled') &&
        !control.closest('[role=grid], [aria-hidden=true]'),
    );
    const left = new Set(controls);
    scope.focus();
    scope.addEventListener('focusin', ({ target }) => left.delete(target as Element));
    return left;
  });
  const names = () => unreached.evaluate((left) => [...left].map((control) => control.outerHTML));
  for (let round = 0; round < 4; round++) {
    const { length } = await names();
    // The key is held down, which takes half as many messages as pressing it again and again.
    for (let press = 0; press < length + 3 && length > 0; press++) await page.keyboard.down('Tab');
  }
  await page.keyboard.up('Tab');
  expect(await names(), page.url()).toEqual([]);
}
