import { graphql } from '../../generated/gql.ts';

graphql(`
  fragment CliHeldRow on HeldAction {
    id
    state
    agentId
    tool
    category
    rung
    heldAt
    staleReason
    reviewUrl
  }
`);

graphql(`
  fragment CliHeldDetail on HeldAction {
    ...CliHeldRow
    agentName
    runId
    destination
    summary
    digest
    cost
    expiresAt
    payload
    context {
      cwd
      projectDir
      home
    }
    edited
    originalPayload
    decidedBy {
      name
    }
    decidedAt
    settledBy {
      name
    }
    decisionNote
    result
    error
    decryptionProblem
  }
`);

export const HELD_ACTIONS = graphql(`
  query CliHeldActions($agentId: ID, $states: [HeldActionState!], $first: Int!, $after: String) {
    heldActions(agentId: $agentId, states: $states, first: $first, after: $after) {
      items {
        ...CliHeldRow
      }
      nextCursor
    }
  }
`);

export const HELD_ACTION = graphql(`
  query CliHeldAction($id: ID!) {
    heldAction(id: $id) {
      ...CliHeldDetail
    }
  }
`);
