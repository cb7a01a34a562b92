import { readdirSync, readFileSync } from 'node:fs';
import { Kind, parse } from 'graphql';
import { expect, onTestFinished, test, vi } from 'vitest';
import '../../../subgraph/src/index.ts';
import { subgraph } from '../../../subgraph/src/server/schema.ts';
import { DIALOG_ENTRIES } from '../../../subgraph/src/surfaces/assistant-entries.ts';
import { departures } from '../../../subgraph/src/surfaces/check.ts';
import { placeholdersOf } from '../../../subgraph/src/surfaces/dialogs.ts';
import { registryOf } from '../../../subgraph/src/surfaces/registry.ts';
import * as handOver from './hand-over.ts';

// `send` takes only typed documents, and those are generated from this one folder.
const folder = new URL('operations/', import.meta.url);
const operations = readdirSync(folder)
  .map((name) => readFileSync(new URL(name, folder), 'utf8'))
  .join('');

const fieldsRunBy = (source) =>
  [...source.matchAll(/graphql\(`([^`]+)`/g)]
    .flatMap(([, document]) => parse(document).definitions)
    .filter(({ kind }) => kind === Kind.OPERATION_DEFINITION)
    .flatMap(({ selectionSet }) => selectionSet.selections.map(({ name }) => [name.value, 'runs']));

/** The mutation whose dialog a link opens: that of the narrowest entry which could have made it. */
function fieldOpenedBy({ pathname, searchParams }) {
  const entries = DIALOG_ENTRIES.toSorted(
    (a, b) => placeholdersOf(a.link).length - placeholdersOf(b.link).length,
  );
  return entries.find(({ link }) => {
    const template = new URL(link, 'http://127.0.0.1');
    const fits = (name) =>
      template.searchParams.get(name)?.startsWith('{') ||
      template.searchParams.get(name) === searchParams.get(name);
    return (
      template.pathname === pathname && [...template.searchParams.keys(), ...searchParams.keys()].every(fits)
    );
  })?.field;
}

async function fieldsHandedOver() {
  vi.stubEnv('HANDRAIL_KEY', '');
  const stderr = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => {
    vi.unstubAllEnvs();
    stderr.mockRestore();
  });
  const { decide, control, setRung, ...unknown } = handOver;
  expect(unknown, 'Call each new kind of hand-over here').toEqual({});
  const reports = await Promise.all([
    ...['approve', 'reject'].map((verb) => decide(verb, 'id', {})),
    ...['pause', 'resume'].flatMap((verb) => [control(verb, {}), control(verb, { agent: 'id' })]),
    ...['auto', 'inherit'].map((rung) => setRung('machine.run', rung, {})),
  ]);
  return reports.map(({ json }) => [fieldOpenedBy(new URL(json.url)), 'dialog']);
}

test('the CLI runs, and hands over to a person, exactly what was decided for it', async () => {
  const dialogs = await fieldsHandedOver();
  const check = (source) =>
    departures(registryOf(subgraph().schema), 'CLI', [...fieldsRunBy(source), ...dialogs]);
  expect(check(operations)).toEqual([]);
  expect(check(`${operations} graphql(\`mutation { done: resumeWorkspace { paused } }\`)`)).toEqual([
    expect.stringContaining('CLI has resumeWorkspace as "runs"'),
  ]);
});
