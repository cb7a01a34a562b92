import { expect, test } from 'vitest';
import { recipientsValue } from './recipients.ts';

test.each([
  [{ to: 'a@x.org' }, 'to', ' b@x.org ', true, 'b@x.org'],
  [
    { to: 'a@x.org' },
    'to',
    'a@x.org; b@x.org\r\nc@x.org d@x.org,',
    true,
    [...'abcd'].map((n) => `${n}@x.org`),
  ],
  [{ to: 'a@x.org' }, 'cc', 'b@x.org،c@x.org', false, 'b@x.org, c@x.org'],
  [{ to: ['a@x.org'] }, 'cc', '"Sales; East, 2" <b@x.org>', false, ['"Sales; East, 2" <b@x.org>']],
  [{ to: ['a@x.org'], cc: ['b@x.org'] }, 'cc', '', false, []],
  [{ to: 'a@x.org' }, 'bcc', ' , ', true, undefined],
])('%j with %s typed as %j', (asked, key, typed, needsList, value) => {
  expect(recipientsValue(asked, key, typed, needsList)).toEqual(value);
});
