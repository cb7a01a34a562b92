// Every operation that the hook sends.
import { graphql } from '../generated/gql.ts';

graphql(`
  mutation HookAsk($input: GateInput!) {
    evaluateAction(input: $input) {
      outcome
      message
      reason
      claimToken
      heldAction {
        id
        edited
        payload
        reviewUrl
      }
    }
  }
`);

graphql(`
  mutation HookComplete($id: ID!, $claimToken: String!, $result: JSON, $error: String) {
    completeHeldAction(id: $id, claimToken: $claimToken, result: $result, error: $error) {
      id
    }
  }
`);

graphql(`
  mutation HookEndSession($id: String!) {
    endAgentSession(id: $id)
  }
`);
