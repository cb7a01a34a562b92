import { homedir } from 'node:os';
import { jsonFlaw } from '@handrail/subgraph/json-flaws';
import { patchedFiles } from '@handrail/subgraph/patches';
import { isFields, textOr, type Call, type Fields } from './call.ts';
import { Links } from './links.ts';

/** A patch's text cannot say where its links lead, so the payload lists that here. The manifests read it as written files. */
const LINKED_FILES = 'linked_files';

/** What the gate is asked about a call. */
export interface Question {
  payload: Fields;
  context: { cwd: string; projectDir: string; home: string };
}

const pick = (fields: Fields, keep: (name: string) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => keep(name)));

const isSetAside = ({ shape }: Call, name: string) =>
  name === shape?.workdir || (shape?.cosmetic?.includes(name) ?? false);

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** A link's name and its target can each be what matters, so a path that is one becomes a list of both. */
function linkedFields({ shape, input }: Call, links: Links): Fields {
  const targetsOf = (path: unknown) =>
    typeof path === 'string' ? links.targets(path, shape?.readings?.(path)) : [];
  const fields: Fields = {};
  for (const name of shape?.paths ?? []) {
    const given = [input[name]].flat();
    const targets = given.flatMap(targetsOf);
    if (targets.length > 0) fields[name] = [...given, ...targets];
  }
  const patch = shape?.patch && textOr(input[shape.patch]);
  const patched = patch ? patchedFiles(patch).flatMap(({ path }) => targetsOf(path)) : [];
  return patched.length > 0 ? { ...fields, [LINKED_FILES]: patched } : fields;
}

export function questionOf(call: Call): Question {
  const { shape, input, projectDir } = call;
  const flaw = jsonFlaw(input, 'tool_input');
  if (flaw) throw new Error(flaw);
  const links = new Links(call.cwd, projectDir);
  const workdir = shape?.workdir && textOr(input[shape.workdir]);
  const cwd = shape?.shell ? links.folder(workdir || '.') : call.cwd;
  return {
    payload: {
      ...pick(input, (name) => !isSetAside(call, name)),
      ...linkedFields(call, links),
      ...(shape?.shell && { cwd }),
    },
    context: { cwd, projectDir, home: homedir() },
  };
}

/** The input that runs a payload as a person edited it. Throws if the agent could not run what was approved. */
export function editedInput(call: Call, asked: Question, approved: unknown): Fields {
  if (!isFields(approved)) throw new Error('The edited payload is not an object, so it was not run.');
  const { shape } = call;
  const input = { ...pick(call.input, (name) => isSetAside(call, name)), ...approved };
  if (shape?.shell) {
    const namesWorkdir = shape.workdir !== undefined && shape.workdir in approved;
    if (namesWorkdir || (input.cwd ?? asked.context.cwd) !== asked.context.cwd)
      throw new Error('An edit cannot change cwd, so it was not run. Put a cd in the command.');
    delete input.cwd;
  }
  if (shape?.patch) delete input[LINKED_FILES];
  for (const name of shape?.paths ?? [])
    if (name in input && same(input[name], asked.payload[name])) input[name] = call.input[name];
  const dropped = call.mergesEdits && Object.keys(call.input).find((name) => !Object.hasOwn(input, name));
  if (dropped)
    throw new Error(
      `The edit removes ${JSON.stringify(dropped)}, which this agent would keep, so it was not run. Ask again without it.`,
    );

  const judged = Object.values(approved).flat();
  const links = new Links(call.cwd, call.projectDir);
  const unjudged = Object.values(linkedFields({ ...call, input }, links))
    .flat()
    .find((path) => !judged.includes(path));
  if (unjudged !== undefined)
    throw new Error(
      `The edit leads through a link to ${JSON.stringify(unjudged)}, so it was not run. Name that path.`,
    );
  return input;
}
