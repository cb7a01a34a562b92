import type { IncomingHttpHeaders } from 'node:http';
import { ApolloServer } from '@apollo/server';
import { ApolloServerPluginInlineTraceDisabled } from '@apollo/server/plugin/disabled';
import { startStandaloneServer } from '@apollo/server/standalone';
import { buildSubgraphSchema } from '@apollo/subgraph';
import { humanOnly, humanOnlyTypeDefs } from '@handrail/sdk/human-only';
import { parse } from 'graphql';

const typeDefs = parse(/* GraphQL */ `
  extend schema @link(url: "https://specs.apollo.dev/federation/v2.9", import: ["@key", "@composeDirective"])

  type Query {
    me: User!
    agents: [Agent!]!
  }

  type Mutation {
    retireAgent(id: ID!): Boolean! @humanOnly(reason: DELETES_DATA)
  }

  type User {
    id: ID!
    email: String!
    workspace: Workspace!
  }

  type Workspace {
    id: ID!
    name: String!
  }

  "The host owns this entity. Handrail adds resolvedLadder to it."
  type Agent @key(fields: "id") {
    id: ID!
    name: String!
    runs: [Run!]!
  }

  type Run {
    id: ID!
    agent: Agent!
  }
  ${humanOnlyTypeDefs}
`);

interface Context {
  headers: IncomingHttpHeaders;
}

export interface HostAgent {
  id: string;
  name: string;
}

/** Stands for your own platform's subgraph, with sample data and no sign-in of its own. */
export async function startHost(agents: HostAgent[], handrailUrl: string) {
  const resolvers = {
    Query: {
      me: () => ({ id: 'owner', email: 'owner@example.com', workspace: { id: 'main', name: 'Example' } }),
      agents: () => agents,
    },
    Mutation: {
      retireAgent(_: unknown, { id }: { id: string }) {
        const before = agents.length;
        agents = agents.filter((agent) => agent.id !== id);
        return agents.length < before;
      },
    },
    Agent: {
      __resolveReference: ({ id }: { id: string }) => agents.find((agent) => agent.id === id),
      runs: (agent: HostAgent) => [{ id: `${agent.id}-run-1`, agent }],
    },
  };
  const schema = humanOnly<Context>(buildSubgraphSchema([{ typeDefs, resolvers }]), {
    url: handrailUrl,
    headers: ({ headers }) => headers,
  });
  const server = new ApolloServer<Context>({
    schema,
    plugins: [ApolloServerPluginInlineTraceDisabled()],
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
  });
  const { url } = await startStandaloneServer(server, {
    listen: { host: '127.0.0.1', port: 0 },
    context: async ({ req }) => ({ headers: req.headers }),
  });
  return { url, close: () => server.stop() };
}
