import { Arg, Ctx, Field, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { OnNoSurface } from '../../platform/graphql/surfaces.ts';
import { readName } from '../../platform/input.ts';
import type { Category } from '../../policy/categories.ts';
import { readField, readToolGlobs } from '../../policy/typed-values.ts';
import { readEntries } from '../../settings/typed-input.ts';
import { ArgumentRoles } from '../../tools/manifests/argument-roles.ts';
import { knownTools, toolsLackingField } from './known-tools.ts';

@ObjectType(doc('A tool that a classification, a manifest or a connection names exactly.'))
class KnownTool {
  @Field(() => String, doc('The name that agents call it by.')) name!: string;
  @Field(() => [ArgumentRoles], doc('Every set of roles under which its calls are read.'))
  roles!: readonly ArgumentRoles[];
}

const FOR_FORMS = "Helps a person to fill in the UI's forms.";

@Resolver()
export class KnownToolsResolver {
  @OnNoSurface(FOR_FORMS)
  @Query(() => [KnownTool], doc('The tools that have a category and are known by name, in order of name.'))
  async knownTools(@Ctx() { services, person }: Context): Promise<KnownTool[]> {
    return knownTools(await services.settings.cached(person.workspaceId));
  }

  @OnNoSurface(FOR_FORMS)
  @Query(
    () => [String],
    doc('The known tools that a rule would cover, and that are not known to send any of its fields.'),
  )
  async toolsLackingField(
    @Ctx() { services: { settings, definitions }, person: { workspaceId } }: Context,
    @Arg('tools', () => String, doc("The rule's `tools`.")) tools: string,
    @Arg('field', () => String, doc("The rule's `field`.")) field: string,
    @Arg('category', () => CategoryEnum, maybe("The rule's `category`.")) category?: Category | null,
  ): Promise<string[]> {
    const reach = {
      tools: readName(readEntries(readToolGlobs, [tools], 'tools').join(', '), 'tools', 4000),
      field: readEntries(readField, [field], 'field').join(', '),
      category: category ?? null,
    };
    const snapshot = await settings.cached(workspaceId);
    const pinned = new Map((await definitions.list({ workspaceId })).map((tool) => [tool.name, tool]));
    return toolsLackingField(snapshot, reach, (tool) => {
      const route = snapshot.routes.get(tool);
      if (!route) return undefined;
      const definition = route.definition
        ? pinned.get(tool)?.accepted
        : definitions.describeUnlisted(tool, route);
      const listed = Object.keys(definition?.inputSchema.properties ?? {});
      return listed.length > 0 ? listed : undefined;
    });
  }
}
