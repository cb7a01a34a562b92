import { getDirective } from '@graphql-tools/utils';
import type { GraphQLResolveInfo } from 'graphql';
import { Ctx, Field, Info, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../context.ts';
import { doc } from '../platform/graphql/describe.ts';
import type { SafetyRole } from '../platform/graphql/directives.ts';
import { OnNoSurface } from '../platform/graphql/surfaces.ts';
import { DIALOG_ENTRIES } from './assistant-entries.ts';
import { dialogOf } from './dialogs.ts';

@ObjectType(doc('Something that a person confirms in a dialog. The assistant proposes from the same list.'))
class SafetyCommand {
  @Field(() => String, doc('Its name, such as `pause_workspace`.')) name!: string;

  @Field(() => String, doc("The dialog's address. Each `{name}` stands for an argument of the mutation."))
  link!: string;

  @Field(() => Boolean, doc("Whether the caller's role lets them confirm it.")) allowed!: boolean;
}

@Resolver()
export class CommandsResolver {
  @OnNoSurface("The assistant's dialogs, listed for the command palette.")
  @Query(() => [SafetyCommand], doc('What the command palette offers. Opening a link changes nothing.'))
  safetyCommands(@Ctx() { person }: Context, @Info() { schema }: GraphQLResolveInfo): SafetyCommand[] {
    return DIALOG_ENTRIES.map((entry) => {
      const [needs] = getDirective(schema, dialogOf(schema, entry).field, 'requiresRole') ?? [];
      return { ...entry, allowed: person.holds((needs?.role as SafetyRole | undefined) ?? 'OWNER') };
    });
  }
}
