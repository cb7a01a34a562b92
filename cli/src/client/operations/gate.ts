import { graphql } from '../../generated/gql.ts';

graphql(`
  fragment CliVerdict on GateVerdict {
    outcome
    message
    category
    rail
    reason
    actionId
    claimToken
    replayed
    result
    error
    heldAction {
      ...CliHeldRow
      edited
      payload
    }
  }
`);

export const EVALUATE = graphql(`
  mutation CliEvaluate($input: GateInput!) {
    verdict: evaluateAction(input: $input) {
      ...CliVerdict
    }
  }
`);

export const EXPLAIN = graphql(`
  query CliExplain($input: GateInput!) {
    explainAction(input: $input) {
      outcome
      message
      rail
      reason
      objections
      categories
      findings {
        part
        category
        summary
        everyday
        decisive
        field
        start
        end
      }
    }
  }
`);

export const INVOKE = graphql(`
  mutation CliInvoke($input: GateInput!) {
    verdict: invokeTool(input: $input) {
      ...CliVerdict
    }
  }
`);

export const COMPLETE = graphql(`
  mutation CliComplete($id: ID!, $claimToken: String!, $result: JSON, $error: String) {
    completeHeldAction(id: $id, claimToken: $claimToken, result: $result, error: $error) {
      ...CliHeldRow
    }
  }
`);
