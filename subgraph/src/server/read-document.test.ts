import { parse } from 'graphql';
import { expect, test } from 'vitest';
import '../index.ts';
import { httpDocumentStore } from './read-document.ts';

test('the store of queries counts their spaces, and keeps none that is long', async () => {
  const store = httpDocumentStore();
  const keep = (key, spaces) => store.set(key, parse(`{ __typename }${' '.repeat(spaces)}`));
  await keep('usual', 0);
  await keep('long', 1_000_000);
  expect([await store.get('usual'), await store.get('long')]).toEqual([expect.anything(), undefined]);

  for (let count = 0; count < 20; count++) await keep(`padded ${count}`, 15_000);
  expect([await store.get('padded 0'), await store.get('padded 19')]).toEqual([undefined, expect.anything()]);
});
