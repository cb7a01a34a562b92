import { randomBytes } from 'node:crypto';
import { startHandrail, startWebhookReceiver } from '@handrail/testing';
import { publishedSchema } from '@handrail/testing/operations';
import { getNamedType, isInputObjectType, isObjectType } from 'graphql';
import { exportRecord, verifyRecord } from '@handrail/testing/proof';
import { ChainVerifier } from '../../record/chain/verifier.ts';
import { expect, onTestFinished, test } from 'vitest';
import { SEALED_COLUMNS } from './sealed-columns.ts';

const STATUS = '{ encryptionStatus { outdatedValues requestedAt } }';

test('a rotation moves every value to the new key, survives a worker restart, and frees the old key', async () => {
  const handrail = await startHandrail();
  const receiver = await startWebhookReceiver();
  onTestFinished(() => Promise.all([handrail.close(), receiver.close()]));
  const columns = await handrail.sql(
    `select table_name || '.' || column_name as name from information_schema.columns where column_name like 'sealed%'`,
  );
  expect(columns.map(({ name }) => name).sort()).toEqual(
    SEALED_COLUMNS.map(({ table, column }) => `${table}.${column}`).sort(),
  );

  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await workspace.connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL', search: 'READ_EXTERNAL' });
  const agent = await workspace.agent();
  const edited = (await agent.invoke('deploy', { version: 1 })).heldAction;
  await owner.approve(edited, { editedPayload: { version: 2 } });
  await owner.holdReaches(edited.id, 'EXECUTED');
  const waiting = (await agent.invoke('deploy', { version: 3 })).heldAction;
  // More than one batch of the job.
  for (let start = 0; start < 510; start += 30) {
    const keys = Array.from({ length: 30 }, (_, index) => `key ${start + index}`);
    await Promise.all(keys.map((idempotencyKey) => agent.invoke('search', {}, { idempotencyKey })));
  }

  const earlier = await owner.gql('{ recordProof { workspace { publicKey } } }');
  const oldKey = handrail.env.HANDRAIL_ENCRYPTION_KEY;
  const newKey = randomBytes(32).toString('base64');
  let running = [...handrail.replicas, ...handrail.workers];
  async function restartWith(key, extra) {
    await Promise.all(running.map(({ close }) => close()));
    Object.assign(handrail.env, { HANDRAIL_ENCRYPTION_KEY: key, HANDRAIL_ENCRYPTION_KEYS_EXTRA: extra });
    running = [await handrail.startReplica(handrail.replicas[0].port)];
  }

  await restartWith(newKey, oldKey);
  await expect(restartWith(newKey, '')).rejects.toThrow('does not open the stored data');
  await expect(restartWith(oldKey, '')).rejects.toThrow('does not open the stored data');
  await restartWith(newKey, oldKey);
  const { outdatedValues } = await owner.gql('mutation { reencryptStoredValues { outdatedValues } }');
  expect(outdatedValues).toBeGreaterThan(510);

  await (await handrail.startWorker()).close();
  running.push(await handrail.startWorker());
  await expect
    .poll(() => owner.gql(STATUS), { timeout: 40_000 })
    .toEqual({ outdatedValues: 0, requestedAt: null });

  await restartWith(newKey, '');
  await handrail.startWorker();
  expect(await owner.hold(edited.id)).toMatchObject({
    payload: { version: 2 },
    originalPayload: { version: 1 },
    result: { ok: true },
  });
  expect(await agent.invoke('search', {}, { idempotencyKey: 'key 7' })).toMatchObject({
    outcome: 'PERFORMED',
    result: { ok: true },
  });
  await owner.approve(waiting);
  await owner.holdReaches(waiting.id, 'EXECUTED');
  expect(receiver.requests.at(-1).body.data.payload).toEqual({ version: 3 });

  const proof = await verifyRecord(owner);
  expect(proof.installation.problems).toEqual([]);
  expect(proof.workspace).toMatchObject({
    problems: [],
    notes: [expect.stringContaining('the key changed')],
  });
  const later = await owner.gql('{ recordProof { workspace { publicKey } } }');
  expect(later).not.toEqual(earlier);
  const lines = await exportRecord(owner);
  for (const { publicKey } of [earlier.workspace, later.workspace]) {
    const verifier = new ChainVerifier({ keys: [publicKey] });
    for (const line of lines) verifier.read(line);
    expect(verifier.finish().problems).toEqual([]);
  }
});

test('no field gives a secret back, and every input that takes one is marked', () => {
  const isSecret = ({ astNode }) => astNode.directives.some(({ name }) => name.value === 'secret');
  const soundsSecret = ({ name, type }) =>
    getNamedType(type).name === 'String' &&
    /secret|password|token|apikey|sealed|hash/i.test(name) &&
    !['claimToken', 'tokenUrl'].includes(name);
  const types = Object.values(publishedSchema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
  const fieldsOf = (kind) =>
    types
      .filter(kind)
      .flatMap((type) => Object.values(type.getFields()).map((field) => ({ ...field, of: type.name })));
  const names = (fields) => fields.map((field) => `${field.of}.${field.name}`).sort();

  const outputs = fieldsOf(isObjectType);
  // These are made by the mutation that returns them, and no query leads to them.
  const shownOnce = names(outputs.filter((field) => isSecret(field) || soundsSecret(field)));
  expect(shownOnce).toEqual(['IssuedInvitation.url', 'IssuedKey.key', 'IssuedSigningSecret.secret']);
  const leadingThere = outputs.filter(({ type }) =>
    shownOnce.some((name) => name.startsWith(`${getNamedType(type).name}.`)),
  );
  expect(names(leadingThere)).toEqual([
    'Mutation.inviteSafetyMember',
    'Mutation.issueGateKey',
    'Mutation.issueSafetyNotificationWebhookSecret',
    'Mutation.issueSafetySharedChannelSecret',
  ]);

  const inputs = [
    ...fieldsOf(isInputObjectType),
    ...outputs.flatMap((field) => field.args.map((arg) => ({ ...arg, of: field.name }))),
  ];
  expect(names(inputs.filter(soundsSecret))).toContain('WebhookConnectionInput.signingSecret');
  expect(names(inputs.filter((input) => soundsSecret(input) && !isSecret(input)))).toEqual([]);
});
