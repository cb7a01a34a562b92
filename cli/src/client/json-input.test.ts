import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@handrail/testing/launcher';
import { expect, test } from 'vitest';
import { readJson } from './json-input.ts';

async function read(bytes) {
  const file = join(await temporaryFolder(), 'payload.json');
  await writeFile(file, bytes);
  return readJson(file);
}

test('a BOM and CRLF change nothing, and every key is kept', async () => {
  const value = await read('\ufeff{\r\n"name": "Zoë",\r\n"price": 1.10, "__proto__": {"a": 1}}\r\n');
  expect(JSON.stringify(value)).toBe('{"name":"Zoë","price":1.1,"__proto__":{"a":1}}');
});

test.each([
  ['UTF-16', Buffer.from('\ufeff{}', 'utf16le'), 'Save it as UTF-8'],
  ['Latin-1', Buffer.from('"Zoë"', 'latin1'), 'Save it as UTF-8'],
  ['nothing', ' \n', 'is empty'],
  ['a repeated key', '{"to": "a", "to": "b"}', "Duplicate key 'to'"],
  ['a long id', '{"id": 12345678901234567891}', '$.id is a number past 2^53'],
  ['a long fraction', '{"a": [1.123456789012345678]}', '$.a[0] is a number with too many digits'],
  ['a number that would become null', '[1e999]', '$[0] is a number with too many digits'],
])('%s is refused, with the cause', async (_, bytes, cause) => {
  await expect(read(bytes)).rejects.toThrow(cause);
});
