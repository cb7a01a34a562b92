import { Field, InputType, ObjectType } from 'type-graphql';
import { badInput } from '../platform/errors.ts';
import { doc, maybe } from '../platform/graphql/describe.ts';
import { readName } from '../platform/input.ts';
import type { CallContext } from '../policy/effects/parts.ts';

@ObjectType(doc('Where a call runs.'))
@InputType(
  'GateContextInput',
  doc('Where a call runs, in absolute paths. The host says so, never the model.'),
)
export class GateContext implements CallContext {
  @Field(() => String, maybe('The working folder.')) cwd?: string | null;
  @Field(() => String, maybe("The project's root. Left out, it is `cwd`.")) projectDir?: string | null;
  @Field(() => String, maybe('The home folder, which `~` stands for.')) home?: string | null;
}

const ABSOLUTE = /^(?:[/\\]|[a-z]:[/\\]|file:\/\/(?:localhost)?\/)/i;

/** Leaves out what is blank, so that the same place always gives the same digest. */
export function readContext(given: CallContext | null | undefined): CallContext | null {
  if (!given) return null;
  const context: CallContext = {};
  for (const key of ['cwd', 'projectDir', 'home'] as const) {
    const typed = given[key];
    if (!typed?.trim()) continue;
    const path = readName(typed, `context.${key}`, 4096);
    if (!ABSOLUTE.test(path))
      throw badInput(`context.${key} must be an absolute path, such as /home/name/app.`);
    context[key] = path.replace(/([^:/\\])[/\\]$/, '$1');
  }
  return Object.keys(context).length > 0 ? context : null;
}
