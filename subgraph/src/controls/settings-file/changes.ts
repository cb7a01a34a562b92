import { LADDER_CATEGORIES, type LadderCategory } from '../../policy/categories.ts';
import type { Rung } from '../../policy/rungs.ts';
import { compareText, contentOf, NAME_OF, plainAgent } from './entries.ts';
import type { Entry, List, SettingsFile } from './format.ts';

/** One entry before and after. It is null where it does not exist. */
export interface Change<Value> {
  name: string;
  before: Value | null;
  after: Value | null;
}

export interface Edit<Value, Name = string> {
  name: Name;
  before: Value;
  after: Value;
}

export type Changes = { [Name in List]: Change<Entry<Name>>[] } & {
  workspace: Edit<SettingsFile['workspace']>[];
  ladder: Edit<{ rung: Rung }, LadderCategory>[];
  grants: Edit<SettingsFile['grants']>[];
};

const differs = ({ before, after }: Change<object>) => contentOf([before]) !== contentOf([after]);

export const isOver = ({ expiresAt }: Entry<'permissions'>, now: Date): boolean =>
  expiresAt !== undefined && new Date(expiresAt) <= now;

/** Pairs what is left by name, once the entries that are the same on both sides have been set aside. */
function listChanges<Name extends List>(list: Name, before: Entry<Name>[], after: Entry<Name>[]) {
  const only = (side: Entry<Name>[], other: Entry<Name>[]) => {
    const contents = new Set(other.map(contentOf));
    return side.filter((entry) => !contents.has(contentOf(entry)));
  };
  const changes: Change<Entry<Name>>[] = [];
  const unpaired = new Map<string, typeof changes>();
  for (const entry of only(before, after)) {
    const change = { name: NAME_OF[list](entry), before: entry, after: null };
    changes.push(change);
    unpaired.set(change.name, [...(unpaired.get(change.name) ?? []), change]);
  }
  for (const entry of only(after, before)) {
    const name = NAME_OF[list](entry);
    const pair = unpaired.get(name)?.shift();
    if (pair) pair.after = entry;
    else changes.push({ name, before: null, after: entry });
  }
  return changes.toSorted((a, b) => compareText(a.name, b.name));
}

/** An agent cannot be removed. One that the file leaves out keeps its name, and loses whatever narrowed it. */
export function withUnlisted({ agents }: SettingsFile, current: SettingsFile): Entry<'agents'>[] {
  const listed = new Set(agents.map(({ id }) => id));
  return [
    ...agents,
    ...current.agents.flatMap(({ id, name }) => (listed.has(id) ? [] : plainAgent(id, name))),
  ];
}

export function changesBetween(before: SettingsFile, after: SettingsFile, now: Date): Changes {
  return {
    workspace: [{ name: '', before: before.workspace, after: after.workspace }].filter(differs),
    ladder: LADDER_CATEGORIES.map((name) => ({
      name,
      before: { rung: before.ladder[name] },
      after: { rung: after.ladder[name] },
    })).filter(differs),
    grants: [{ name: '', before: before.grants, after: after.grants }].filter(differs),
    agents: listChanges('agents', before.agents, withUnlisted(after, before)),
    manifests: listChanges('manifests', before.manifests, after.manifests),
    classifications: listChanges('classifications', before.classifications, after.classifications),
    rules: listChanges('rules', before.rules, after.rules),
    caps: listChanges('caps', before.caps, after.caps),
    permissions: listChanges(
      'permissions',
      before.permissions,
      after.permissions.filter((entry) => !isOver(entry, now)),
    ),
    approvalPolicies: listChanges('approvalPolicies', before.approvalPolicies, after.approvalPolicies),
  };
}
