import { expect } from 'vitest';
import {
  appears,
  ARABIC_PHONE,
  expectAccessible,
  expectTabReachesAll,
  load,
  visit,
} from './support/browser.ts';
import { addSampleData } from './support/sample.ts';
import { test } from './support/test.ts';

const addresses = ({ heldId, connectionId }) => [
  '/',
  '/start',
  `/connect?tool=claude-code&host=laptop&challenge=${'0a'.repeat(32)}`,
  '/agents',
  '/agents?agent=support',
  '/tools',
  '/tools/openapi',
  `/tools?connection=${connectionId}`,
  '/tools?open=new-connection',
  '/tools?open=manifest',
  '/rules',
  '/rules?open=new-rule',
  '/approvals',
  '/approvals?open=new-policy',
  '/runs',
  '/runs?run=ticket-1042',
  '/history',
  '/settings',
  '/inbox',
  `/inbox?held=${heldId}`,
  `/inbox?held=${heldId}&dialog=edit`,
  '/ladder',
  '/ladder?category=MACHINE_RUN&rung=AUTO',
  '/pause',
  '/pause?control=pause&scope=AGENT',
  '/refusals',
  '/notifications',
  '/people',
  '/account',
  '/no-such-page',
];

test.for([
  ['light, on a desktop', { colorScheme: 'light' }],
  ['dark, right to left, on a phone', ARABIC_PHONE],
])(
  'every screen passes axe and fits: %s',
  { timeout: 300_000 },
  async ([, device], { open, workspace, agent, owner, mailbox: _mailbox }) => {
    const { connectionId } = await addSampleData({ workspace, agent, owner });
    const email = {
      to: ['customer@example.com'],
      subject: 'Your refund',
      body: `Zero\u200bwidth ${'long'.repeat(40)}`,
    };
    const { heldAction } = await agent.ask('run_command', email);
    await owner.pause();
    const page = await open('/', { device });
    for (const address of addresses({ heldId: heldAction.id, connectionId })) {
      await (address === '/no-such-page' ? load : visit)(page, address);
      if (/(open|dialog|control|rung)=/.test(address)) await appears(page.getByRole('dialog'));
      await expectAccessible(page);
      if (!device.locale) await expectTabReachesAll(page);
    }
    expect(await page.locator('html').getAttribute('dir')).toBe(device.locale ? 'rtl' : 'ltr');
  },
);

test('the page allows only its own scripts, and cannot be framed', async ({ handrail }) => {
  for (const address of ['/', '/inbox?control=resume']) {
    const { headers } = await fetch(handrail.url + address, { headers: { accept: 'text/html' } });
    expect(headers.get('content-type')).toContain('text/html');
    expect(headers.get('x-frame-options')).toBe('DENY');
    expect(headers.get('content-security-policy').split('; ')).toEqual([
      "default-src 'self'",
      expect.stringMatching(/^connect-src 'self'( ws:\/\/[\w.:[\]]+)+$/),
      "img-src 'self' data:",
      "object-src 'none'",
      "base-uri 'none'",
      "form-action 'self'",
      "frame-ancestors 'none'",
    ]);
  }
});

test('the first load transfers under 250 KB of script', async ({ open }) => {
  const scripts = [];
  const page = await open('/', {
    before: (blank) =>
      blank.on(
        'response',
        (response) => response.url().endsWith('.js') && scripts.push(response.request().sizes()),
      ),
  });
  await appears(page.getByText('Agents are running'));
  const sizes = (await Promise.all(scripts)).map((script) => script.responseBodySize);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
});
