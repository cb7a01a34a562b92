import { expect, test } from 'vitest';
import { readCall } from '../read-call.ts';
import { PROGRAMS } from './index.ts';

const CONTEXT = { cwd: '/home/dev/project', projectDir: '/home/dev/project', home: '/home/dev' };

function outcomeOf(command) {
  const { everyday, categories } = readCall({ shell: 'command' }, { command }, CONTEXT);
  return everyday ? 'everyday' : categories.toSorted().join(' ') || 'unusual';
}

test.each(PROGRAMS.map((program) => [program.names, program.examples]))(
  'the examples of %s',
  (_, examples) => {
    const cases = Object.entries(examples).flatMap(([outcome, commands]) =>
      commands.map((command) => [command, outcome.split(' ').toSorted().join(' ')]),
    );
    expect(cases).not.toEqual([]);
    expect(cases.map(([command]) => [command, outcomeOf(command)])).toEqual(cases);
  },
);

test('every example keeps its categories in another shell, behind a wrapper and after a chain', () => {
  const quoted = (command) => `'${command.replaceAll("'", `'\\''`)}'`;
  const changed = PROGRAMS.flatMap(({ examples }) => Object.values(examples).flat()).filter(
    (command) => outcomeOf(`ls && timeout 5 bash -c ${quoted(command)}`) !== outcomeOf(command),
  );
  expect(changed).toEqual([]);
});

test('no name belongs to two entries', () => {
  const names = PROGRAMS.flatMap((program) => program.names.trim().split(/\s+/));
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
