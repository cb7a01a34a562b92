import type { CapsService } from '../../actions/caps/caps.service.ts';
import type { Person } from '../../callers/person.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { namesCategory, type Category } from '../../policy/categories.ts';
import type { AgentsService } from '../../settings/agents.service.ts';
import type {
  ClassificationService,
  Confirmations,
} from '../../tools/classification/classification.service.ts';
import type { ManifestsService } from '../../tools/manifests/manifests.service.ts';
import type { ApprovalPoliciesService, PolicyChange } from '../approvals/approval-policies.service.ts';
import type { LadderService } from '../ladder/ladder.service.ts';
import type { PermissionsService } from '../permissions/permissions.service.ts';
import { assertGrantable } from '../permissions/terms.ts';
import type { RulesService } from '../rules/rules.service.ts';
import type { WorkspaceSettingsService } from '../workspace/workspace-settings.service.ts';
import type { Change } from './changes.ts';
import { connectionNamed, idOfPerson, type Current } from './current.ts';
import { contentOf, permissionOf, plainAgent, policyOf, ruleOf, toolOf } from './entries.ts';
import type { List } from './format.ts';
import type { Plan } from './plan.ts';

/** The services behind the ordinary mutations. A file changes nothing except through them. */
export interface Writers {
  agents: AgentsService;
  approvalPolicies: ApprovalPoliciesService;
  caps: CapsService;
  classification: ClassificationService;
  ladder: LadderService;
  manifests: ManifestsService;
  permissions: PermissionsService;
  rules: RulesService;
  workspaceSettings: WorkspaceSettingsService;
}

/** One application of a plan. The transaction must be one that `settings.change` has opened. */
export class Application {
  constructor(
    private readonly writers: Writers,
    private readonly tx: Transaction,
    private readonly person: Person,
    private readonly current: Current,
    private readonly plan: Plan,
    private readonly confirmed: Confirmations,
  ) {}

  /** Each step comes after those that it may refer to. Entities that were loaded before must be loaded again. */
  async run(): Promise<PolicyChange[]> {
    const { writers, tx, person, plan } = this;
    for await (const { after } of this.#steps(plan.changes.workspace))
      await writers.workspaceSettings.updateWithin(tx, person, after);
    for await (const { after } of this.#steps(plan.changes.grants))
      await writers.workspaceSettings.setGrantsWithin(tx, person, null, after);
    await this.#agents();
    for await (const { write, settings } of this.#steps(plan.rungSteps))
      await writers.ladder.writeWithin(tx, person, settings, {
        ...write,
        confirmName: this.#typed(write.category),
      });
    await this.#tools();
    await this.#rulesAndCaps();
    await this.#permissions();
    return this.#policies();
  }

  /** The ORM compares every entity that it holds before each query, so each step's are written and let go. */
  async *#steps<Step>(steps: readonly Step[]): AsyncGenerator<Step> {
    for (const step of steps) {
      await this.tx.em.flush();
      this.tx.em.clear();
      yield step;
    }
  }

  #typed(category: Category): string | undefined {
    return this.confirmed.confirmName?.split(';').find((name) => namesCategory(name, category));
  }

  #rowsOf(list: List, { before }: Change<object>): string[] {
    return before ? this.current.idsOf(list, before) : [];
  }

  /** The rows of removed entries, and all but the first row of a changed one. They go first, to make room. */
  #rowsToRemove(list: List): string[] {
    return this.plan.changes[list].flatMap((change) =>
      this.#rowsOf(list, change).slice(change.after ? 1 : 0),
    );
  }

  async #agents(): Promise<void> {
    const { writers, tx, person, plan } = this;
    for await (const { name: id, before, after } of this.#steps(plan.changes.agents)) {
      const [was, is] = [before ?? plainAgent(id), after!];
      if (was.name !== is.name) await writers.agents.registerWithin(tx, person, id, is.name!);
      if (was.requireApproval !== is.requireApproval)
        await writers.agents.setGuardrailsWithin(tx, person, id, is.requireApproval);
      if (contentOf(was.grants) !== contentOf(is.grants))
        await writers.workspaceSettings.setGrantsWithin(tx, person, id, is.grants);
    }
  }

  async #tools(): Promise<void> {
    const { writers, tx, person, plan, current } = this;
    for await (const id of this.#steps(this.#rowsToRemove('manifests')))
      await writers.manifests.drop(tx, person, id);
    for await (const { after } of this.#steps(plan.changes.manifests))
      if (after) await writers.manifests.store(tx, person, null, after.name, after.tools.map(toolOf));
    const changed = [];
    for await (const { name: pattern, after } of this.#steps(plan.changes.classifications)) {
      const connectionId = connectionNamed(current, after?.connection)?.id;
      if (after)
        await writers.classification.store(tx, person, current.snapshot, { ...after, pattern, connectionId });
      else await writers.classification.drop(tx, person, pattern);
      changed.push({ pattern, connectionId });
    }
    await writers.classification.takeEffect(tx, person, current.snapshot, changed, this.confirmed);
  }

  async #rulesAndCaps(): Promise<void> {
    const { writers, tx, person, plan } = this;
    for await (const id of this.#steps(this.#rowsToRemove('rules')))
      await writers.rules.removeWithin(tx, person, id);
    for await (const change of this.#steps(plan.changes.rules))
      if (change.after)
        await writers.rules.setWithin(tx, person, this.#rowsOf('rules', change)[0], ruleOf(change.after));
    for await (const id of this.#steps(this.#rowsToRemove('caps')))
      await writers.caps.removeWithin(tx, person, id);
    for await (const { after } of this.#steps(plan.changes.caps))
      if (after) await writers.caps.setWithin(tx, person, { ...after, agentId: after.agent });
  }

  /** A permission cannot be edited, so a changed one is revoked and granted again. */
  async #permissions(): Promise<void> {
    const { writers, tx, person, plan } = this;
    for await (const id of this.#steps(
      plan.changes.permissions.flatMap((change) => this.#rowsOf('permissions', change)),
    ))
      await writers.permissions.revokeWithin(tx, person, id);
    for await (const { after } of this.#steps(plan.changes.permissions)) {
      if (!after) continue;
      const terms = permissionOf(after);
      const [category] = await assertGrantable(plan.after, terms);
      await writers.permissions.grantWithin(tx, person, { ...terms, confirmName: this.#typed(category) });
    }
  }

  /** Open holds are counted again only at the end, so that none is judged by half of the new policies. */
  async #policies(): Promise<PolicyChange[]> {
    const { tx, person, plan, current } = this;
    const { approvalPolicies } = this.writers;
    const done = [];
    for await (const id of this.#steps(this.#rowsToRemove('approvalPolicies')))
      done.push(await approvalPolicies.drop(tx, person, id));
    for await (const change of this.#steps(plan.changes.approvalPolicies)) {
      if (!change.after) continue;
      const input = policyOf(change.after, (email) => idOfPerson(current, email));
      done.push(await approvalPolicies.store(tx, person, this.#rowsOf('approvalPolicies', change)[0], input));
    }
    if (done.length > 0) await approvalPolicies.takeEffect(tx, person);
    return done;
  }
}
