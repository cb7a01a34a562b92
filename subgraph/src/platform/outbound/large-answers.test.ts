import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { AnswerPace } from './large-answers.ts';

const LARGE = 1024 * 1024;

test("two of a server's large answers are read at once, and a third waits unless its time is short", async () => {
  const begun = [];
  const begin = (name, { origin = 'https://slow.example', bytes = LARGE, goesOnAt = 2 ** 30 } = {}) => {
    const pace = new AnswerPace(origin, goesOnAt);
    return { pace, ready: Promise.resolve(pace.ready(bytes)).then(() => begun.push(name)) };
  };
  const [first, second] = [begin('first'), begin('second')];
  const third = begin('third');
  const others = [begin('small', { bytes: 1000 }), begin('elsewhere', { origin: 'https://other.example' })];
  await Promise.all([first, second, ...others].map(({ ready }) => ready));
  const hurried = begin('hurried', { goesOnAt: 0 });
  await hurried.ready;
  await nextTurn();
  expect(begun.toSorted()).toEqual(['elsewhere', 'first', 'hurried', 'second', 'small']);

  first.pace.end();
  await nextTurn();
  expect(begun.at(-1)).toBe('third');
  for (const { pace } of [second, third, hurried, ...others]) pace.end();
});
