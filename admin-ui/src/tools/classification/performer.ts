import { graphql } from '../../generated/index.ts';
import type { PerformerFragment } from '../../generated/graphql.ts';

graphql(`
  fragment Performer on ToolConnection {
    id
    name
    tools {
      name
    }
    pinnedTools {
      name
    }
  }
`);

/** A glob gives tools a category, and leaves each with whatever performs it. */
export const isGlob = (pattern: string) => /[*?[{]/.test(pattern);

/** The connection that offers a tool by itself. */
export const offeredBy = (connections: PerformerFragment[], tool: string) =>
  connections.find(({ tools, pinnedTools }) => [...tools, ...pinnedTools].some(({ name }) => name === tool));
