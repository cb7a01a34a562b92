import { createDatabase, startHandrail } from '@handrail/testing';
import { getMigrations } from 'better-auth/db/migration';
import { expect, onTestFinished, test } from 'vitest';
import { authOptions } from '../../access/sign-in/auth.ts';
import { ENTITIES } from '../../entities.ts';
import { missingStatements } from '../database/schema-drift.ts';

test('the migrations build exactly what the entities describe', async () => {
  expect(await missingStatements(await createDatabase(), ENTITIES)).toEqual([]);
});

test('the migrations build what better-auth expects', async () => {
  const handrail = await startHandrail({ workers: 0 });
  onTestFinished(handrail.close);
  const missing = await getMigrations(authOptions(handrail.replicas[0].services.platform));
  expect(missing).toMatchObject({ toBeCreated: [], toBeAdded: [], toBeAddedIndexes: [] });
});
