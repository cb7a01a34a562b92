import { ApiError, badInput } from '../../platform/errors.ts';
import { readList, readName } from '../../platform/input.ts';
import { LADDER, LADDER_CATEGORIES } from '../../policy/categories.ts';
import { offerProblem, rungWriteProblem } from '../../policy/ladder-writes.ts';
import type { StoredRungs } from '../../policy/settings.ts';
import { readAgentName } from '../../settings/agents.service.ts';
import { readToolPattern } from '../../settings/typed-input.ts';
import { offeredBy, type ClassificationService } from '../../tools/classification/classification.service.ts';
import { readRoles } from '../../tools/manifests/argument-roles.ts';
import { MAX_MANIFEST_NAME, MAX_MANIFEST_TOOLS } from '../../tools/manifests/parse-manifest.ts';
import { MAX_POLICIES } from '../approvals/approval-policies.service.ts';
import { readPolicy } from '../approvals/approval-policy.input.ts';
import { MAX_ACTIVE } from '../permissions/permissions.service.ts';
import { readSubject } from '../permissions/terms.ts';
import { MAX_RULES, readRule } from '../rules/rules.service.ts';
import { readGrants } from '../workspace/workspace-settings.service.ts';
import { connectionNamed, type Current } from './current.ts';
import {
  contentOf,
  NAME_OF,
  narrowings,
  permissionEntry,
  permissionOf,
  policyEntry,
  policyOf,
  ruleEntry,
  ruleOf,
  toolEntry,
} from './entries.ts';
import type { Entry, List, Path, SettingsFile } from './format.ts';
import { at, located, type Source } from './text.ts';

const LIMITS: Partial<Record<List, number>> = {
  rules: MAX_RULES,
  permissions: MAX_ACTIVE,
  approvalPolicies: MAX_POLICIES,
};

/** A workspace may have two of these with one name, so only an identical entry is a repeat. */
const MAY_SHARE_A_NAME: List[] = ['rules', 'permissions', 'approvalPolicies'];

const readTool = ({ tool, category, cost, roles }: Entry<'classifications'>) =>
  toolEntry({ pattern: readToolPattern(tool), category, cost, roles: readRoles(roles, 'roles') });

/** An agent's rung at the ceiling is dropped from the file, so it must be refused here if it promises too much. */
function checkRungs(source: Source, path: Path, rungs: StoredRungs, agentId: string | null): void {
  const workspace = { rungs: source.file.ladder, agents: new Map(), safeMode: false };
  for (const category of LADDER_CATEGORIES) {
    const rung = rungs[category] ?? null;
    const problem =
      rung === LADDER[category].ceiling
        ? rungWriteProblem(workspace, { category, rung, agentId })
        : offerProblem(category, rung);
    if (problem) throw located(source, [...path, category], new ApiError(problem.code, problem.message));
  }
}

/** Someone who may no longer approve can stay in a policy that names them, and cannot be added to another. */
function readPerson({ people, file }: Current, policy: string, typed: string): string {
  const email = typed.toLowerCase();
  const isNamed = file.approvalPolicies.some(
    ({ name, approvers, escalateTo }) => name === policy && [...approvers, ...escalateTo].includes(email),
  );
  if (isNamed || people.some((person) => person.email === email && person.mayApprove)) return email;
  throw badInput(`“${typed}” is not the email address of an approver or owner here. Invite them first.`);
}

/** The file as the mutations would store it, read by their own checks. Its entries keep their positions. */
export function readWanted(
  source: Source,
  current: Current,
  classification: ClassificationService,
): SettingsFile {
  const { file } = source;
  const names = new Map(current.file.agents.map(({ id, name }) => [id, name]));
  const agentIds = new Set([...names.keys(), ...file.agents.map(({ id }) => id)]);

  function section<Name extends List>(list: Name, read: (entry: Entry<Name>, path: Path) => Entry<Name>) {
    const entries: Entry<Name>[] = file[list];
    at(source, [list], () => readList(entries, list, LIMITS[list] ?? Infinity));
    const seen = new Set<string>();
    return entries.map((typed, index) =>
      at(source, [list, index], () => {
        // What is stored already stands as it is, even if today's checks would word it otherwise.
        const entry = current.idsOf(list, typed).length > 0 ? typed : read(typed, [list, index]);
        const { agent } = entry as { agent?: string };
        if (agent !== undefined && !agentIds.has(agent))
          throw badInput(`There is no agent “${agent}”. Check its spelling, or add it to agents.`);
        const name = NAME_OF[list](entry);
        const identity = MAY_SHARE_A_NAME.includes(list) ? contentOf(entry) : name;
        if (seen.has(identity)) throw badInput(`${list} has "${name}" twice. Remove one.`);
        seen.add(identity);
        return entry;
      }),
    );
  }

  checkRungs(source, ['ladder'], file.ladder, null);
  const keepsGrants = contentOf(file.grants) === contentOf(current.file.grants);
  return {
    ...file,
    grants: keepsGrants ? file.grants : at(source, ['grants'], () => readGrants(file.grants)),
    agents: section('agents', ({ id, name, requireApproval, ladder, grants }, path) => {
      checkRungs(source, [...path, 'ladder'], ladder, id);
      return {
        id: readName(id, 'id'),
        name: readAgentName(name ?? names.get(id) ?? id),
        requireApproval,
        ladder: narrowings(ladder),
        grants: readGrants(grants),
      };
    }),
    manifests: section('manifests', ({ name, tools }, path) => {
      if (tools.length === 0) throw badInput('tools is empty. Name a tool, or remove the manifest.');
      return {
        name: readName(name, 'name', MAX_MANIFEST_NAME),
        tools: readList(tools, 'tools', MAX_MANIFEST_TOOLS).map((tool, index) =>
          at(source, [...path, 'tools', index], () => readTool(tool)),
        ),
      };
    }),
    classifications: section('classifications', (typed) => {
      const entry = readTool(typed);
      const named = connectionNamed(current, typed.connection);
      if (typed.connection !== undefined && !named)
        throw badInput(
          `There is no connection “${typed.connection}”. A file holds no credentials, so an owner adds it under Tools first.`,
        );
      classification.check(current.snapshot, entry.tool, entry.category, named);
      const offerer = offeredBy(current.snapshot, entry.tool);
      return { ...entry, connection: (named ?? current.connections.find(({ id }) => id === offerer))?.name };
    }),
    rules: section('rules', (entry) => ruleEntry(readRule(ruleOf(entry)))),
    caps: section('caps', (entry) => entry),
    permissions: section('permissions', (entry) =>
      permissionEntry({ ...permissionOf(entry), ...readSubject(entry) }),
    ),
    approvalPolicies: section('approvalPolicies', (entry) =>
      policyEntry(
        readPolicy(policyOf(entry, (typed) => readPerson(current, entry.name, typed))),
        (email) => email,
      ),
    ),
  };
}
