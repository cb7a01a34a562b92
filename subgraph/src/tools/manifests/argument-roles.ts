import { Field, InputType, ObjectType } from 'type-graphql';
import { badInput } from '../../platform/errors.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { readList } from '../../platform/input.ts';
import { LIST_ROLES, SINGLE_ROLES, type ToolRoles } from '../../policy/roles.ts';
import { readField } from '../../policy/typed-values.ts';
import { readEntries } from '../../settings/typed-input.ts';

const ABOUT = doc(
  "Which of a tool's arguments mean what, each by its name or dotted path. Arguments can only tighten.",
);

@ObjectType(ABOUT)
@InputType('ArgumentRolesInput', ABOUT)
export class ArgumentRoles implements ToolRoles {
  @Field(() => String, maybe('A shell command, or the words of one as a list.')) shell?: string | null;
  @Field(() => String, maybe('A PowerShell command. It can add categories, and is never everyday.'))
  powershell?: string | null;
  @Field(() => [String], maybe('Paths that it reads or searches.')) reads?: readonly string[] | null;
  @Field(() => [String], maybe('Paths that it writes.')) writes?: readonly string[] | null;
  @Field(() => [String], maybe('Paths that it moves away.')) moves?: readonly string[] | null;
  @Field(() => String, maybe("A unified diff, or a patch in Codex's format.")) patch?: string | null;
  @Field(() => String, maybe('The pattern that it looks for in the files that it reads.'))
  search?: string | null;
  @Field(() => String, maybe('The folder in which it runs.')) workdir?: string | null;
}

const MAX_FIELDS = 20;

function fieldsOf(typed: string | readonly string[] | null | undefined, label: string): string[] {
  const given = [typed ?? []].flat().filter((text) => text.trim() !== '');
  const fields = readEntries(readField, given, label).flatMap((list) => list.split(', '));
  return [...readList([...new Set(fields)], label, MAX_FIELDS)];
}

/** The roles as they are stored, or null if none is given. `place` names them in an error. */
export function readRoles(typed: ToolRoles, place: string): ToolRoles | null {
  const roles: ToolRoles = {};
  for (const role of SINGLE_ROLES) {
    const [field, ...more] = fieldsOf(typed[role], `${place}.${role}`);
    if (more.length > 0) throw badInput(`${place}.${role} takes one argument.`);
    if (field) roles[role] = field;
  }
  for (const role of LIST_ROLES) {
    const fields = fieldsOf(typed[role], `${place}.${role}`);
    if (fields.length > 0) roles[role] = fields;
  }
  if (Object.keys(roles).join() === 'workdir')
    throw badInput(`${place}.workdir needs a command, a path or a patch beside it.`);
  return Object.keys(roles).length > 0 ? roles : null;
}
