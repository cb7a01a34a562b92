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
      entries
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
export function useReview(onRead: (review: Review, document: string | null) => void) {
  const [state, setState] = useState<{ pending: boolean; error?: CombinedError }>({ pending: false });
  async function read(variables: ReviewOpenApiQueryVariables) {
    setState({ pending: true });
    const { data, error } = await client.query(ReviewOpenApi, variables).toPromise();
    setState({ pending: false, error });
    if (data && !error) onRead(data.openApiReview, variables.document ?? null);
  }
  return { ...state, run: (variables: ReviewOpenApiQueryVariables) => void read(variables) };
}
