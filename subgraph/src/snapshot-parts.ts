import { CAPS_IN_SNAPSHOT } from './actions/caps/spend-cap.store.ts';
import { HELD_TOOLS_IN_SNAPSHOT } from './actions/holds/held-action-reads.store.ts';
import { RULES_IN_SNAPSHOT } from './controls/rules/safety-rule.store.ts';
import type { SnapshotParts } from './settings/read-settings.ts';

/** What the folders after settings/ add to the one statement that reads a workspace's settings. */
export const SNAPSHOT_PARTS: SnapshotParts = {
  lists: {
    classifications: `
  select pattern, category, cost, connection_id as "connectionId" from tool_classification where workspace_id = $1 order by pattern`,
    connections: `
  select id as "connectionId", kind, destination, tools from tool_connection where workspace_id = $1 order by id`,
    pins: `
  select connection_id as "connectionId", name, source_name as "sourceName", accepted_digest as "acceptedDigest",
    coalesce(digest = accepted_digest, false) as callable
  from tool_definition where workspace_id = $1 order by connection_id, name`,
    manifests: `
  select connection_id as "connectionId", entries from tool_manifest where workspace_id = $1 order by id`,
    caps: CAPS_IN_SNAPSHOT,
    rules: RULES_IN_SNAPSHOT,
  },
  heldTools: HELD_TOOLS_IN_SNAPSHOT,
};
