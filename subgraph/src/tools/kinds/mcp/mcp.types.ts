import { Field, InputType, ObjectType } from 'type-graphql';
import { ToolConnection } from '../../connections/tool-connection.entity.ts';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { Secret } from '../../../platform/graphql/directives.ts';

@InputType(doc("A request header, stored as one of the connection's credentials."))
export class McpHeaderInput {
  @Field(() => String, doc('Its name, such as `Authorization`.')) name!: string;
  @Secret() @Field(() => String, doc('Its whole value, such as `Bearer …`.')) value!: string;
}

@InputType(
  doc(
    'An MCP server. Give `url` or `server`. Its tools are named `<name>__<tool>`. In an update, what is left out is kept.',
  ),
)
export class McpConnectionInput {
  @Field(() => String, maybe('A name of its own in the workspace.')) name?: string | null;
  @Field(() => String, maybe('Its Streamable HTTP address. A redirect is followed only within its origin.'))
  url?: string | null;
  @Field(() => [McpHeaderInput], maybe('Sent with each request to `url`.')) headers?: McpHeaderInput[] | null;
  @Field(() => String, maybe('One of `configuredMcpServers`, which Handrail runs as a command.')) server?:
    | string
    | null;

  @Field(() => Boolean, maybe('True if all agents use one session, and so see what the others stored in it.'))
  shared?: boolean | null;

  @Field(() => Boolean, maybe("True if the server may put questions to an agent's user during a call."))
  elicitation?: boolean | null;

  @Field(() => Boolean, maybe("True if the server may ask an agent's model for text during a call."))
  sampling?: boolean | null;
}

@ObjectType(doc('What became of one server in an imported file.'))
export class McpServerImport {
  @Field(() => String, doc('Its name in the file.')) name!: string;
  @Field(() => ToolConnection, maybe('The new connection. Null if none was made.'))
  connection!: ToolConnection | null;
  @Field(() => String, maybe('Why none was made, or what is left to do.')) note!: string | null;
}
