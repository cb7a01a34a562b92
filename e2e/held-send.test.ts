import { startWebhookReceiver } from '@handrail/testing';
import { expect, onTestFinished } from 'vitest';
import { appears, button, disappears } from './support/browser.ts';
import { test } from './support/test.ts';

const EMAIL = {
  to: 'customer@example.com',
  subject: 'Your refund',
  body: 'Hello,\n\nOrder 1042 is refunded.',
};

test('an email is held, approved in the open page and sent exactly once', async ({
  open,
  agent,
  mailbox,
}) => {
  const page = await open('/inbox');
  await appears(page.getByText('Nothing is waiting'));
  let loads = 0;
  page.on('load', () => loads++);

  expect(await agent.invoke('mail__send_email', EMAIL)).toMatchObject({ outcome: 'HOLD' });
  await page.getByRole('link', { name: /Your refund/ }).click();
  const detail = page.getByRole('region', { name: 'Selected item' });
  await appears(detail.getByText(EMAIL.to, { exact: true }));
  await appears(detail.getByText('Order 1042 is refunded.'));
  expect(mailbox.messages).toEqual([]);

  await button(detail, 'Approve').click();
  await appears(detail.getByText('This has been carried out'));
  await appears(page.getByRole('link', { name: /Your refund.*Done/ }));
  expect(await agent.invoke('mail__send_email', EMAIL)).toMatchObject({ outcome: 'PERFORMED' });
  expect(mailbox.messages).toMatchObject([
    { recipients: [EMAIL.to], subject: EMAIL.subject, text: EMAIL.body },
  ]);
  expect(loads).toBe(0);

  const { heldAction } = await agent.invoke('mail__send_email', EMAIL);
  const repeat = await open(`/inbox?held=${heldAction.id}`);
  await appears(repeat.getByText('This is a repeat. The same action ran just now'));
});

test('a pause shows in a second tab and refuses the agent until it is resumed', async ({ open, agent }) => {
  const page = await open('/');
  const otherTab = await open('/refusals');
  await appears(otherTab.getByText('Nothing has been held or refused'));
  const banner = otherTab.getByRole('region', { name: 'Workspace status' });

  await button(page.getByRole('main'), 'Pause workspace').click();
  await page.getByLabel('Reason').fill('Checking a send');
  await button(page.getByRole('dialog'), 'Pause workspace').click();
  await appears(banner.getByText('This workspace is paused.'));
  await appears(banner.getByText('Checking a send'));
  expect(await agent.ask('search', {})).toMatchObject({ outcome: 'REFUSE', reason: 'WORKSPACE_PAUSED' });
  await appears(otherTab.getByRole('row', { name: /Refused\s*Workspace paused/ }));

  await button(page.getByRole('main'), 'Resume workspace').click();
  await button(page.getByRole('dialog'), 'Resume').click();
  await disappears(banner.getByText('This workspace is paused.'));
  expect(await agent.ask('search', {})).toMatchObject({ outcome: 'ALLOW' });
});

test('an edit shows its diff, and the edited email is the one sent', async ({
  open,
  agent,
  mailbox,
  workspace,
}) => {
  const facts = [EMAIL.to, 'gone@example.com'].map((key) => ({ kind: 'RECIPIENT', key, value: 'bounced' }));
  const service = await workspace.issueKey('SERVICE');
  await service.gql('mutation ($facts: [GateFactInput!]!) { reportGateFacts(facts: $facts) }', { facts });
  const body = 'Thank you ❤️';
  const { heldAction } = await agent.invoke('mail__send_email', { ...EMAIL, body });
  const page = await open(`/inbox?held=${heldAction.id}&dialog=edit`);
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Subject').fill('Your credit');
  expect(await dialog.locator('del').innerText()).toBe('refund');
  expect(await dialog.locator('ins').innerText()).toBe('credit');

  expect(await dialog.getByLabel('Body').inputValue()).toBe(body);
  await dialog.getByLabel('To', { exact: true }).fill('a@example.com; b@example.com');
  await dialog.getByLabel('Cc', { exact: true }).fill('gone@example.com');
  await button(dialog, 'Approve with changes').click();
  await appears(dialog.getByText('Mail to gone@example.com has bounced.'));
  await dialog.getByLabel('Cc', { exact: true }).fill('c@example.com');
  await button(dialog, 'Approve with changes').click();
  await appears(page.getByText('This has been carried out'));
  await appears(page.getByText('What a person changed'));
  expect(mailbox.messages).toMatchObject([
    { subject: 'Your credit', text: body, recipients: ['a@example.com', 'b@example.com', 'c@example.com'] },
  ]);
});

test('hidden characters in keys, values and the agent’s name are shown, and delivered unchanged', async ({
  open,
  agent,
  owner,
  workspace,
}) => {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  await workspace.connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL' });
  const hidden = `\u202e\u200b\u{e0041}\u{e0100}\u001b${'\u00a0'.repeat(500)}`;
  await owner.gql('mutation ($name: String!) { registerGatedAgent(id: "support", name: $name) { id } }', {
    name: `a${hidden}z`,
  });
  const payload = { [`key${hidden}`]: `value${hidden}` };
  const { heldAction } = await agent.invoke('deploy', payload);
  const detail = (await open(`/inbox?held=${heldAction.id}`)).getByRole('region', { name: 'Selected item' });

  await appears(detail.getByText('This contains hidden characters'));
  const escapes = 'U+202EU+200BU+E0041U+E0100U+001BU+00A0×500';
  const shown = await detail.textContent();
  for (const lead of ['a', 'key', 'value']) expect(shown).toContain(lead + escapes);
  await button(detail, 'Approve').click();
  await appears(detail.getByText('This has been carried out'));
  expect(receiver.requests[0].body.data.payload).toEqual(payload);
});

test('an edited number that would be rounded cannot be approved', async ({ open, agent }) => {
  const { heldAction } = await agent.ask('run_command', { amount: 1 });
  const dialog = (await open(`/inbox?held=${heldAction.id}&dialog=edit`)).getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Payload' }).fill('{"amount": 1.123456789012345678}');
  await appears(dialog.getByText('payload.amount is a number with too many digits'));
  expect(await button(dialog, 'Approve with changes').isDisabled()).toBe(true);
});

test('an open page still shows a field named __proto__ after someone else’s edit', async ({
  open,
  agent,
  owner,
}) => {
  const payloadTo = (to) => JSON.parse(`{ "to": "${to}", "__proto__": { "role": "overlord" } }`);
  const { heldAction } = await agent.ask('run_command', payloadTo('first'));
  const detail = (await open(`/inbox?held=${heldAction.id}`)).getByRole('region', { name: 'Selected item' });
  await appears(detail.getByText('"role": "overlord"'));

  await owner.approve(heldAction, { editedPayload: payloadTo('second') });
  await appears(detail.locator('ins', { hasText: 'second' }));
  await appears(detail.getByText('"role": "overlord"').first());
  expect((await detail.locator('del').allInnerTexts()).join()).not.toContain('overlord');
});

test('hidden characters show as escapes, HTML as text, and no field is left out', async ({ open, agent }) => {
  const payload = {
    ...EMAIL,
    body: 'Pay\u202e\u{e0041} me',
    html: '<img src="/x" alt="drawn">',
    replyTo: 'other@example.com',
  };
  const { heldAction } = await agent.ask('run_command', payload);
  const detail = (await open(`/inbox?held=${heldAction.id}`)).getByRole('region', { name: 'Selected item' });

  await appears(detail.getByText('This contains hidden characters'));
  expect(await detail.locator('mark').allInnerTexts()).toEqual(['U+202E', 'U+E0041']);
  await appears(detail.getByText(payload.html));
  await appears(detail.getByText(payload.replyTo));
  expect(await detail.locator('img').count()).toBe(0);
});
