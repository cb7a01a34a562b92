import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AnswerPace } from './large-answers.ts';

const LARGE = 1024 * 1024;

test('two large answers of a line are read at once, until one ends, stalls or has had its time', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const begun = [];
  const begin = (name, { line = 'one', bytes = LARGE, signal = new AbortController().signal } = {}) => {
    const pace = new AnswerPace(line, signal);
    void Promise.resolve(pace.ready(bytes)).then(() => begun.push(name));
    onTestFinished(() => pace.end());
    return pace;
  };
  const newlyBegun = () => nextTurn().then(() => begun.splice(0).toSorted());
  const [first, flowing] = ['first', 'flowing', 'stalled', 'fourth'].map((name) => begin(name));
  const leaving = new AbortController();
  begin('leaving', { signal: leaving.signal });
  begin('small', { bytes: 1000 });
  begin('elsewhere', { line: 'other' });
  expect(await newlyBegun()).toEqual(['elsewhere', 'first', 'flowing', 'small']);
  leaving.abort();
  expect(await newlyBegun()).toEqual(['leaving']);
  first.end();
  expect(await newlyBegun()).toEqual(['stalled']);

  const flowFor = async (ms, ...paces) => {
    for (let passed = 0; passed < ms; passed += 100) {
      for (const pace of paces) void pace.ready(LARGE);
      await vi.advanceTimersByTimeAsync(100);
    }
  };
  await flowFor(300, flowing);
  expect(await newlyBegun()).toEqual(['fourth']);
  await flowFor(300, flowing);
  const fifth = begin('fifth');
  begin('sixth');
  await flowFor(1300, flowing, fifth);
  expect(await newlyBegun()).toEqual(['fifth']);
  await flowFor(200, flowing, fifth);
  expect(await newlyBegun()).toEqual(['sixth']);
});
