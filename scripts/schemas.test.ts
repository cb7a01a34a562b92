import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCHEMAS } from './schemas.ts';

test.for(SCHEMAS)('$name is what the source gives', ({ file, text }) => {
  expect(readFileSync(file, 'utf8'), 'Run: pnpm schema').toBe(text);
});
