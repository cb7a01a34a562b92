import { graphql } from '../../generated/gql.ts';

graphql(`
  fragment CliRefusalRow on Refusal {
    id
    createdAt
    outcome
    rail
    reason
    category
    agentId
    runId
    tool
    summary
  }
`);

export const REFUSALS = graphql(`
  query CliRefusals($filter: RefusalFilter, $first: Int!, $after: String) {
    refusals(filter: $filter, first: $first, after: $after) {
      items {
        ...CliRefusalRow
      }
      groups {
        collapseKey
        count
        latest {
          ...CliRefusalRow
        }
      }
      nextCursor
    }
  }
`);

export const REFUSALS_RECORDED = graphql(`
  subscription CliRefusalsRecorded {
    refusalsRecorded {
      ...CliRefusalRow
    }
  }
`);
