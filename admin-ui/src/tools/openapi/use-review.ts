import { useState } from 'react';
import type { CombinedError } from 'urql';
import { client } from '../../api/client.ts';
import { graphql } from '../../generated/index.ts';
import type { ReviewOpenApiQueryVariables } from '../../generated/graphql.ts';
import type { Review } from './choices.ts';

graphql(`
  fragment OpenApiDecisions on OpenApiReview {
    title
    serverUrl
    tokenUrl
    violations
    warnings
    routes {
      method
      path
      summary
      decision
      reason
      suggestedName
      optionalArguments
      withheldArguments
      optionalHeaders
      pathParameters {
        name
        slashes
      }
      entries
      violations
      warnings
    }
  }
`);

const ReviewOpenApi = graphql(`
  query ReviewOpenApi($document: String, $whitelist: String, $connectionId: ID) {
    openApiReview(document: $document, whitelist: $whitelist, connectionId: $connectionId) {
      ...OpenApiDecisions
    }
  }
`);

/** Asked for only on a press, since a large document takes the server seconds to read. */
export function useReview() {
  const [state, setState] = useState<{ pending: boolean; error?: CombinedError }>({ pending: false });
  async function read(variables: ReviewOpenApiQueryVariables, onRead: (review: Review) => void) {
    setState({ pending: true });
    const { data, error } = await client.query(ReviewOpenApi, variables).toPromise();
    setState({ pending: false, error });
    if (data && !error) onRead(data.openApiReview);
  }
  return { ...state, run: (...given: Parameters<typeof read>) => void read(...given) };
}
