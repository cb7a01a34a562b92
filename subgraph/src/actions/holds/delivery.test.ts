import { SIGNING_SECRET, startSmtpReceiver, startWebhookReceiver, useHandrail } from '@handrail/testing';
import { Webhook } from 'standardwebhooks';
import { describe, expect, onTestFinished, test } from 'vitest';

describe.each(['postgres', 'redis'])('with queues in %s', (queue) => {
  const handrail = useHandrail({ queue, replicas: 2, workers: 2 });

  test('an email is held, approved, and sent once as it was read', async () => {
    const smtp = await startSmtpReceiver();
    onTestFinished(smtp.close);
    const workspace = await handrail.workspace();
    await workspace.connectSmtp(smtp);
    const agent = await workspace.agent();
    const email = { to: 'customer@example.org', subject: 'Your order', body: 'It ships today.' };

    const verdict = await agent.invoke('mail__send_email', email);
    expect(verdict).toMatchObject({
      outcome: 'HOLD',
      rail: 'LADDER',
      reason: 'RUNG_HELD',
      category: 'MESSAGE_EXTERNAL',
    });
    expect(verdict.heldAction).toMatchObject({ state: 'WAITING', rung: 'DRAFT', payload: email });
    expect(smtp.messages).toEqual([]);

    await workspace.owner.approve(verdict.heldAction);
    await agent.holdReaches(verdict.heldAction.id, 'EXECUTED');
    expect(await agent.invoke('mail__send_email', email)).toMatchObject({
      outcome: 'PERFORMED',
      error: null,
    });
    expect(smtp.messages).toMatchObject([
      { recipients: [email.to], subject: email.subject, text: email.body },
    ]);
  });

  test('twenty concurrent approvals over two replicas and two workers deliver once', async () => {
    const receiver = await startWebhookReceiver();
    onTestFinished(receiver.close);
    const workspace = await handrail.workspace();
    await workspace.connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL' });
    const agent = await workspace.agent();
    const { heldAction } = await agent.invoke('deploy', { version: 7 });

    const attempts = await Promise.allSettled(
      Array.from({ length: 20 }, (_, index) =>
        workspace.owner.at(handrail.replicas[index % 2]).approve(heldAction),
      ),
    );
    const losers = attempts.filter(({ status }) => status === 'rejected').map(({ reason }) => reason);
    expect(losers.map(({ code }) => code)).toEqual(Array(19).fill('ALREADY_DECIDED'));

    const done = await agent.holdReaches(heldAction.id, 'EXECUTED');
    expect(done).toMatchObject({ attempts: 1, result: { ok: true } });
    expect(losers[0].message).toMatch(
      /: owner already approved this (just now|\d+ minutes? ago)\. It [a-z, ]+\.$/,
    );
    await expect(workspace.owner.approve(heldAction)).rejects.toMatchObject({ code: 'ALREADY_DECIDED' });
    await expect(workspace.owner.withdraw(heldAction)).rejects.toThrow('It is too late to undo.');

    // Jobs arrive at least once, so both workers are handed this one again.
    const job = { workspaceId: workspace.id, id: heldAction.id };
    await Promise.all(handrail.workers.map(({ services }) => services.executor.execute(job)));
    expect(receiver.requests).toHaveLength(1);
    const [{ headers, rawBody }] = receiver.requests;
    expect(headers['webhook-id']).toBe(heldAction.id);
    expect(new Webhook(SIGNING_SECRET).verify(rawBody, headers).data).toEqual({
      id: heldAction.id,
      agentId: 'agent',
      tool: 'deploy',
      payload: { version: 7 },
    });
  });
});
