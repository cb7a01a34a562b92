import { CAPS_IN_SNAPSHOT } from './actions/caps/spend-cap.store.ts';
import { HELD_TOOLS_IN_SNAPSHOT } from './actions/holds/held-action-reads.store.ts';
import { POLICIES_IN_SNAPSHOT } from './controls/approvals/approval-policy.store.ts';
import { RULES_IN_SNAPSHOT } from './controls/rules/safety-rule.store.ts';
import type { SnapshotParts } from './settings/read-settings.ts';
import { CLASSIFICATIONS_IN_SNAPSHOT } from './tools/classification/tool-classification.store.ts';
import { CONNECTIONS_IN_SNAPSHOT } from './tools/connections/tool-connection.store.ts';
import { PINS_IN_SNAPSHOT } from './tools/definitions/tool-definition.store.ts';
import { MANIFESTS_IN_SNAPSHOT } from './tools/manifests/manifest.store.ts';

/** What the folders after settings/ add to the one statement that reads a workspace's settings. */
export const SNAPSHOT_PARTS: SnapshotParts = {
  lists: {
    classifications: CLASSIFICATIONS_IN_SNAPSHOT,
    connections: CONNECTIONS_IN_SNAPSHOT,
    pins: PINS_IN_SNAPSHOT,
    manifests: MANIFESTS_IN_SNAPSHOT,
    caps: CAPS_IN_SNAPSHOT,
    rules: RULES_IN_SNAPSHOT,
    approvalPolicies: POLICIES_IN_SNAPSHOT,
  },
  heldTools: HELD_TOOLS_IN_SNAPSHOT,
};
