import { readFileSync } from 'node:fs';
import { publishedSchema } from '@handrail/testing/operations';
import { isIntrospectionType, isSpecifiedScalarType } from 'graphql';
import { expect, test } from 'vitest';
import { ERROR_CODES } from '../platform/errors.ts';

test('every type and field has a description', () => {
  const types = Object.values(publishedSchema.getTypeMap()).filter(
    (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type),
  );
  const parts = types.flatMap((type) => [
    [type.name, type.description],
    ...Object.values(type.getFields?.() ?? {}).map((field) => [
      `${type.name}.${field.name}`,
      field.description,
    ]),
  ]);
  expect(parts.map(([name]) => name)).toContain('HeldAction.digest');
  expect(parts.filter(([, description]) => !description).map(([name]) => name)).toEqual([]);
});

test('the manual lists exactly the error codes', () => {
  const manual = readFileSync(new URL('../../../docs/reference/api.md', import.meta.url), 'utf8');
  const table = manual.split('## Errors')[1].split('\n## ')[0];
  expect([...table.matchAll(/^\| `([A-Z_]+)`/gm)].map(([, code]) => code)).toEqual([...ERROR_CODES]);
});
