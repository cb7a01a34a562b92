import { membersOf } from '../../callers/membership.store.ts';
import { loadWorkspace } from '../../callers/workspace.store.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { sha256 } from '../../policy/digest.ts';
import { resolveLadder } from '../../policy/ladder.ts';
import type { GrantGlobs } from '../../policy/grants.ts';
import { readAgentNames } from '../../settings/gated-agent.store.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Snapshot, StoredSettings } from '../../settings/snapshot.ts';
import { listPermissions } from '../../settings/standing-permission.store.ts';
import { offeredBy } from '../../tools/classification/classification.service.ts';
import type { ToolConnection } from '../../tools/connections/tool-connection.entity.ts';
import { listConnections } from '../../tools/connections/tool-connection.store.ts';
import { listManifests } from '../../tools/manifests/manifest.store.ts';
import { SafetyRule } from '../rules/safety-rule.entity.ts';
import {
  compareText,
  contentOf,
  NAME_OF,
  narrowings,
  permissionEntry,
  policyEntry,
  ruleEntry,
  toolEntry,
} from './entries.ts';
import type { Entry, List, SettingsFile } from './format.ts';

/** A workspace's settings as a file, with what is needed to turn the file's names back into ids. */
export interface Current {
  file: SettingsFile;
  stored: StoredSettings;
  snapshot: Snapshot;
  now: Date;
  connections: ToolConnection[];
  /** The approvers and owners, and whoever else a policy still names. */
  people: { id: string; email: string; mayApprove: boolean }[];
  /** The rows behind an entry. Identical rows are one entry. */
  idsOf(list: List, entry: object): string[];
}

const copyOf = ({ allow, deny }: GrantGlobs) => ({ allow: [...allow], deny: [...deny] });

async function readPeople(tx: Transaction, workspaceId: string, { approvalPolicies }: StoredSettings) {
  const members = new Map((await membersOf(tx, workspaceId)).map((member) => [member.id, member]));
  const approvers = [...members.values()].filter(({ role }) => role !== 'MEMBER').map(({ id }) => id);
  const named = approvalPolicies.flatMap((policy) => [...policy.approverIds, ...policy.escalateToIds]);
  return [...new Set([...approvers, ...named])].map((id) => ({
    id,
    email: members.get(id)?.email.toLowerCase() ?? `former-member-${sha256([id]).slice(0, 8)}`,
    mayApprove: approvers.includes(id),
  }));
}

/** It takes the settings lock, so all that it reads is from one moment. */
export async function readCurrent(
  tx: Transaction,
  settings: SettingsService,
  workspaceId: string,
): Promise<Current> {
  const snapshot = await settings.currentExceptPauses(tx, workspaceId);
  const stored = await settings.stored(workspaceId, tx);
  const { unclassifiedTools, undoDelaySeconds, approversMayPause } = await loadWorkspace(tx, workspaceId);
  const names = await readAgentNames(
    tx,
    stored.agents.map(({ id }) => ({ workspaceId, agentId: id })),
  );
  const connections = await listConnections(tx.em, workspaceId);
  const people = await readPeople(tx, workspaceId, stored);
  const manifests = await listManifests(tx.em, workspaceId);
  const rules = await tx.em.find(SafetyRule, { workspaceId }, { orderBy: { id: 'asc' } });
  const permissions = await listPermissions(tx, workspaceId);

  const ids = new Map<string, string[]>();
  function section<Name extends List, Row extends { id: string }>(
    list: Name,
    rows: Row[],
    entryOf: (row: Row, index: number) => Entry<Name>,
  ) {
    const entries = rows.flatMap((row, index) => {
      const entry = entryOf(row, index);
      const key = list + contentOf(entry);
      const twins = ids.get(key);
      ids.set(key, [...(twins ?? []), row.id]);
      return twins ? [] : { entry, key, name: NAME_OF[list](entry) };
    });
    return entries
      .toSorted((a, b) => compareText(a.name, b.name) || compareText(a.key, b.key))
      .map(({ entry }) => entry);
  }

  const ladder = resolveLadder(snapshot, null).map(({ category, rung }) => [category, rung]);
  const file: SettingsFile = {
    version: 1,
    workspace: { unclassifiedTools, undoDelaySeconds, approversMayPause },
    ladder: Object.fromEntries(ladder) as SettingsFile['ladder'],
    grants: copyOf(stored.grants),
    agents: section('agents', stored.agents, ({ id, requireApproval, rungs, grants }, index) => ({
      id,
      name: names[index],
      requireApproval,
      ladder: narrowings(rungs),
      grants: copyOf(grants),
    })),
    manifests: section(
      'manifests',
      manifests.filter(({ connectionId }) => connectionId === null),
      ({ name, entries }) => ({ name, tools: entries.map(toolEntry) }),
    ),
    classifications: section(
      'classifications',
      stored.classifications.map((row) => ({ ...row, id: row.pattern })),
      (row) => {
        const connectionId = row.connectionId ?? offeredBy(snapshot, row.pattern);
        return { ...toolEntry(row), connection: connections.find(({ id }) => id === connectionId)?.name };
      },
    ),
    rules: section('rules', rules, ruleEntry),
    caps: section('caps', stored.caps, ({ agentId, category, unit, period, limit }) => ({
      agent: agentId ?? undefined,
      category: category ?? undefined,
      unit,
      period,
      limit,
    })),
    // A permission for one run is part of that run, and no setting of the workspace.
    permissions: section(
      'permissions',
      permissions.filter(({ active, runId }) => active && runId === null),
      permissionEntry,
    ),
    approvalPolicies: section('approvalPolicies', stored.approvalPolicies, (policy) =>
      policyEntry(policy, (id) => people.find((person) => person.id === id)!.email),
    ),
  };
  const idsOf = (list: List, entry: object) => ids.get(list + contentOf(entry)) ?? [];
  return { file, stored, snapshot, now: await tx.now(), connections, people, idsOf };
}

export const connectionNamed = ({ connections }: Current, name: string | undefined) =>
  connections.find((connection) => connection.name === name) ?? null;

export const idOfPerson = ({ people }: Current, email: string): string =>
  people.find((person) => person.email === email.toLowerCase())!.id;
