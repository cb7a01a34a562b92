import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { startHandrail, startSmtpReceiver } from '@handrail/testing';
import { test as base, expect } from 'vitest';
import { launchChromium, watchForFaults } from './browser.ts';
import { Tabs } from './tabs.ts';

const uiDirectory = fileURLToPath(new URL('../../admin-ui/dist', import.meta.url));

export function startWithUi(options = {}) {
  if (!existsSync(uiDirectory))
    throw new Error('Build the UI first: pnpm codegen && pnpm --filter @handrail/admin-ui build');
  return startHandrail({ uiDirectory, ...options });
}

/** A file shares one Handrail, and a worker's files share one Chromium. Each test has its own workspace. */
export const test = base.extend({
  handrail: [
    async ({}, use) => {
      const handrail = await startWithUi();
      await use(handrail);
      await handrail.remove();
    },
    { scope: 'file' },
  ],

  browser: [
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  tabs: [({ browser }, use) => use(new Tabs(browser)), { scope: 'worker' }],

  /** With two tools that the agent performs itself: `search` is on Auto and `run_command` on Ask. */
  workspace: async ({ handrail }, use) => {
    const workspace = await handrail.workspace('Example Co');
    await workspace.owner.classify('search', 'READ_EXTERNAL', { confirmName: 'Read the web' });
    await workspace.owner.classify('run_command', 'MACHINE_RUN', { confirmName: 'Run commands' });
    await use(workspace);
  },

  owner: ({ workspace }, use) => use(workspace.owner),

  agent: async ({ workspace }, use) => use(await workspace.agent('support')),

  /** A real SMTP server behind the tool `mail__send_email`. */
  mailbox: async ({ workspace }, use) => {
    const mailbox = await startSmtpReceiver();
    await workspace.connectSmtp(mailbox);
    await use(mailbox);
    await mailbox.close();
  },

  /**
   * Opens a page in the workspace as its owner, or `as` someone else (null is signed out). `device` holds
   * Playwright's context options, and `before` gets the page before it loads. An uncaught error or a
   * breach of the content security policy fails the test.
   */
  open: async ({ tabs, handrail, workspace }, use) => {
    const pages = [];
    const faults = [];
    await use(async (address, { as = workspace.owner, device = {}, before } = {}) => {
      const page = await (before ? tabs.fresh(device) : tabs.take(device));
      pages.push(page);
      const cookies = as?.headers.cookie.split('; ').map((pair) => pair.split(/=(.*)/)) ?? [];
      await page.context().addCookies(cookies.map(([name, value]) => ({ name, value, url: handrail.url })));
      watchForFaults(page, faults);
      await before?.(page);
      const url = new URL(address, handrail.url);
      if (!url.searchParams.has('workspace')) url.searchParams.set('workspace', workspace.id);
      await page.goto(url.href);
      await page.locator('h1').waitFor({ state: 'attached' });
      return page;
    });
    await Promise.all(pages.map((page) => tabs.giveBack(page)));
    expect(faults).toEqual([]);
  },
});
