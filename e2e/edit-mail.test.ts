import { expect } from 'vitest';
import { appears, button, disappears, expectAccessible } from './support/browser.ts';
import { test } from './support/test.ts';

const MAIL = {
  to: 'customer@example.com',
  subject: 'Refund',
  body: 'We refund $500.',
  html: '<p>We refund $500.</p>',
};

async function edit(open, agent) {
  const { id } = (await agent.invoke('mail__send_email', MAIL)).heldAction;
  const page = await open(`/inbox?held=${id}&dialog=edit`);
  return { id, page, dialog: page.getByRole('dialog') };
}

test('Enter sends nothing, Escape asks before it discards, and Ctrl+Enter confirms', async ({
  open,
  agent,
  mailbox,
}) => {
  const { id, page, dialog } = await edit(open, agent);
  const [to, question] = [dialog.getByLabel('To', { exact: true }), page.getByRole('alertdialog')];
  await to.fill('half@example.co');
  await to.press('Enter');
  await dialog.getByLabel('Subject').press('Enter');
  await to.press('Escape');
  await appears(question.getByText('Discard your changes?'));
  await page.keyboard.press('Escape');
  await disappears(question);
  expect(await to.inputValue()).toBe('half@example.co\n');
  await to.press('Escape');
  await button(question, 'Discard').click();
  await disappears(dialog);
  expect((await agent.hold(id)).state).toBe('WAITING');

  await button(page, 'Edit').click();
  await to.fill('whole@example.com');
  await to.press('Control+Enter');
  await appears(page.getByText('This has been carried out'));
  expect((await agent.hold(id)).payload).toEqual({ ...MAIL, to: 'whole@example.com' });
  expect(mailbox.messages).toHaveLength(1);
});

test.for([
  ['Body', 'We refund $50.', 'Send only the text'],
  ['HTML version', '<p>We refund $50.</p>', 'Send only the HTML'],
])(
  'editing only the %s of a mail needs the other part dropped',
  async ([field, value, drop], { open, agent, mailbox }) => {
    const { page, dialog } = await edit(open, agent);
    await dialog.getByLabel(field).fill(value);
    await appears(dialog.getByText('does not have your change'));
    expect(await button(dialog, 'Approve with changes').isDisabled()).toBe(true);
    await expectAccessible(page);
    await dialog.getByText(drop).click();
    await button(dialog, 'Approve with changes').click();
    await appears(page.getByText('This has been carried out'));
    expect(JSON.stringify(mailbox.messages)).toContain('$50.');
    expect(JSON.stringify(mailbox.messages)).not.toContain('$500');
  },
);

test('the API refuses an edit that leaves one part of a mail behind, and takes one of both', async ({
  agent,
  owner,
  mailbox,
}) => {
  const { heldAction } = await agent.invoke('mail__send_email', MAIL);
  const approve = (editedPayload) => owner.approve(heldAction, { editedPayload });
  const [body, html] = ['We refund $50.', '<p>We refund $50.</p>'];
  await expect(approve({ ...MAIL, body })).rejects.toThrow('changes "body" but not "html"');
  await expect(approve({ ...MAIL, body, html: `${MAIL.html}\n` })).rejects.toThrow('but not "html"');
  await expect(approve({ ...MAIL, html })).rejects.toThrow('changes "html" but not "body"');
  expect((await approve({ ...MAIL, body, html })).payload).toEqual({ ...MAIL, body, html });
  await agent.holdReaches(heldAction.id, 'EXECUTED');
  expect(JSON.stringify(mailbox.messages)).not.toContain('$500');

  for (const [textName, htmlName] of [
    ['TextBody', 'HtmlBody'],
    ['TextPart', 'HTMLPart'],
    ['body-plain', 'body-html'],
  ]) {
    const otherTool = { To: MAIL.to, Subject: 'Refund', [textName]: MAIL.body, [htmlName]: MAIL.html };
    const asked = await agent.ask('run_command', otherTool);
    await expect(
      owner.approve(asked.heldAction, { editedPayload: { ...otherTool, [textName]: body } }),
    ).rejects.toThrow(`but not "${htmlName}"`);
  }
});
