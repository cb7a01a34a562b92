import { graphql } from '../../generated/gql.ts';

export const CURRENT_KEY = graphql(`
  query CliCurrentKey {
    currentGateKey {
      workspaceId
      publicUrl
    }
  }
`);

export const STATUS = graphql(`
  query CliStatus {
    currentGateKey {
      label
      scope
      agentId
      workspaceId
      publicUrl
    }
    safeMode {
      active
      cause
      since
    }
    pause {
      paused
      unverified
      unstored
      scope
    }
  }
`);

export const ACTIVE_PAUSES = graphql(`
  query CliActivePauses {
    activePauses {
      scope
      scopeId
      unverified
      unstored
      reason
      pausedAt
      pausedBy {
        name
      }
    }
  }
`);

export const OVERVIEW = graphql(`
  query CliOverview {
    safetyOverview {
      waiting
      unknown
      openEscalations
      heldToday
      refusedToday
      runningRuns
      parkedRuns
      workerSeenAt
    }
  }
`);

export const LADDER = graphql(`
  query CliLadder($agentId: ID) {
    resolvedLadder(agentId: $agentId) {
      agentId
      entries {
        category
        rung
        ceiling
        decidedBy
      }
    }
  }
`);

export const HOOK_STANDING = graphql(`
  query CliHookStanding($harmless: GateInput!, $list: GateInput!, $push: GateInput!) {
    currentGateKey {
      scope
      agentId
      hookSeenAt
    }
    harmless: explainAction(input: $harmless) {
      outcome
    }
    list: explainAction(input: $list) {
      outcome
      categories
    }
    push: explainAction(input: $push) {
      outcome
    }
  }
`);
