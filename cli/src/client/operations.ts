// Every operation that the client commands send. None is human-only.
import { graphql } from '../generated/gql.ts';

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
  }
`);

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

export const SETTINGS_FILE = graphql(`
  query CliSettingsFile {
    settingsFile
  }
`);

graphql(`
  fragment CliSettingsChange on SettingsChange {
    section
    name
    kind
    effect
    removed
    added
  }
`);

export const SETTINGS_DIFF = graphql(`
  query CliSettingsDiff($file: String!) {
    settingsFileDiff(file: $file) {
      obstacle
      changes {
        ...CliSettingsChange
      }
    }
  }
`);

export const PROPOSE_SETTINGS = graphql(`
  mutation CliProposeSettings($file: String!) {
    proposeSettingsFile(file: $file) {
      id
      digest
      reviewUrl
      changes {
        ...CliSettingsChange
      }
    }
  }
`);

graphql(`
  fragment CliChainProof on RecordChainProof {
    publicKey
    checkpoint
    verification {
      startedAt
      entries
      notes
      problems {
        fault
        sequence
        rowId
        message
      }
    }
  }
`);

export const RECORD_PROOF = graphql(`
  query CliRecordProof {
    recordProof {
      workspace {
        ...CliChainProof
      }
      installation {
        ...CliChainProof
      }
    }
  }
`);

export const RECORD_LINES = graphql(`
  query CliRecordLines($after: Float!, $installation: Boolean!) {
    recordLines(after: $after, installation: $installation) {
      lines
      last
      isAtEnd
    }
  }
`);

export const VERIFY_RECORD = graphql(`
  mutation CliVerifyRecord {
    verifyRecord
  }
`);
