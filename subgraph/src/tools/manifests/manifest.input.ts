import { Field, ID, InputType } from 'type-graphql';
import { ToolAcceptanceInput } from '../definitions/acceptance.ts';
import { badInput } from '../../platform/errors.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import type { ToolEntry } from '../../policy/classification.ts';
import { parseManifest } from './parse-manifest.ts';
import { SHIPPED_MANIFESTS } from './shipped/index.ts';

@InputType(doc('A manifest to accept. Give `shipped` or `text`.'))
export class ToolManifestInput {
  @Field(
    () => ID,
    maybe("Whose tools it classifies. Leave it out for tools that the agent's own process performs."),
  )
  connectionId?: string | null;

  @Field(() => String, maybe('The name of one that comes with Handrail.')) shipped?: string | null;

  @Field(
    () => String,
    maybe(
      'YAML or JSON: `{name, tools: {<name or glob>: <category> or {category, cost}}}`. The keys of `ArgumentRoles` may stand beside `category`.',
    ),
  )
  text?: string | null;

  @Field(
    () => [ToolAcceptanceInput],
    maybe('Definitions to accept with it. Left out, they are the NEW tools that it names exactly.'),
  )
  tools?: ToolAcceptanceInput[] | null;

  @Field(() => String, maybe("The new category's name, needed when a tool's rung rises or it loses a role."))
  confirmName?: string | null;
}

export function readManifest({ shipped, text, connectionId }: ToolManifestInput): {
  name: string | null;
  entries: ToolEntry[];
} {
  if (typeof text === 'string' && !shipped) return parseManifest(text);
  if (text || !shipped) throw badInput('Give either shipped or text.');
  const manifest = SHIPPED_MANIFESTS.find(({ name }) => name === shipped.trim().toLowerCase());
  if (!manifest)
    throw badInput(`shipped must be one of: ${SHIPPED_MANIFESTS.map(({ name }) => name).join(', ')}.`);
  if (manifest.needsConnection === Boolean(connectionId)) return manifest;
  throw badInput(
    manifest.needsConnection
      ? `The ${manifest.name} manifest needs the connectionId of that server.`
      : `The ${manifest.name} manifest takes no connection: the agent's own process performs its tools.`,
  );
}
