import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { hiddenRuns } from '../policy/hidden-characters.ts';
import { rememberByName } from '../policy/remember.ts';
import { readName } from './input.ts';

const TONES = ['🏻', '🏼', '🏽', '🏾', '🏿'];

function liveMib() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

test('a name or an emoji that is kept does not keep the text that it came from', () => {
  const padded = (text) => text + ' '.repeat(4_000_000);
  const remembered = rememberByName((name) => name, 100);
  const before = liveMib();
  const names = TONES.flatMap((first) =>
    TONES.map((second) => {
      const kiss = `👩${first}\u200D❤️\u200D💋\u200D👨${second}`;
      expect(hiddenRuns(padded(`${kiss}\0`)).next().value.character).toBe('\0');
      remembered(padded(kiss).trim());
      return readName(padded(kiss), 'name');
    }),
  );
  // Any one of the three would keep 190 MiB.
  expect(liveMib() - before).toBeLessThan(90);
  expect(new Set(names.map(remembered)).size).toBe(25);
});
