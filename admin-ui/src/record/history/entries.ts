import { graphql } from '../../generated/index.ts';

graphql(`
  fragment HistoryRow on HistoryEntry {
    id
    kind
    createdAt
    agentId
    runId
    tool
    headline
    arguments
    argumentsTooLarge
    error
    detailsUnreadable
    receipt {
      category
      cost
      held
      permissions {
        id
        command
        tool
      }
    }
    refusal {
      category
      reason
      summary
      ceiling
      heldAction {
        id
      }
    }
    activity {
      kind
      summary
      note
      subjectId
      before
      after
      actor {
        id
        name
      }
    }
  }
`);

export const HistoryEntries = graphql(`
  query HistoryEntries($filter: HistoryFilter, $first: Int! = 50, $after: String) {
    safetyHistory(filter: $filter, first: $first, after: $after) {
      items {
        ...HistoryRow
      }
      nextCursor
    }
  }
`);
