import type { HeldContent } from '../../actions/holds/held-content.ts';
import { actorOf } from '../../callers/actor.type.ts';
import type { Caller, Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { assertStillHolds } from '../../callers/still-holds.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, badInput, notFound } from '../../platform/errors.ts';
import { isUuid } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { CATEGORIES, namesCategory } from '../../policy/categories.ts';
import { sha256 } from '../../policy/digest.ts';
import { recordActivity, recordEvent } from '../../record/activity/record-activity.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Confirmations } from '../../tools/classification/classification.service.ts';
import { Application, type Writers } from './apply.ts';
import { readCurrent, type Current } from './current.ts';
import { describeChanges } from './describe.ts';
import type { SettingsFile } from './format.ts';
import { basisOf, planOf, snapshotOf, type Plan } from './plan.ts';
import { SettingsProposal } from './proposal.entity.ts';
import { keepNewestClosed } from './proposal.store.ts';
import { replay } from './replay.ts';
import type { SettingsChange, SettingsDiff, SettingsReplay } from './settings-file.types.ts';
import { readSource, writeText } from './text.ts';
import { readWanted } from './wanted.ts';

const MAX_OPEN = 10;
const MAX_CLOSED = 50;
/** The workspace's approved actions wait while a proposal is applied, so one may not take long. */
const MAX_CHANGES = 1000;

interface Collaborators extends Writers {
  settings: SettingsService;
  heldContent: HeldContent;
  /** Stores the receipts, refusals and escalations that this process has buffered. */
  flushRecords(): Promise<unknown>;
}

const wantedOf = ({ wanted }: SettingsProposal) => JSON.parse(wanted!) as SettingsFile;

/** Whatever changes the state of a workspace's proposals takes this lock, after the settings lock. */
const lockProposals = (tx: Transaction, workspaceId: string) => tx.lock(`proposals:${workspaceId}`);

async function findOpen(tx: Transaction, { workspaceId }: Reach, id: string): Promise<SettingsProposal> {
  await lockProposals(tx, workspaceId);
  const proposal =
    isUuid(id) && (await tx.em.findOne(SettingsProposal, { workspaceId, id }, { populate: ['wanted'] }));
  if (!proposal) throw notFound('proposal');
  if (proposal.state === 'STALE') throw stale();
  if (proposal.state !== 'OPEN')
    throw new ApiError(
      'ALREADY_DECIDED',
      `This proposal was already ${proposal.state.toLowerCase()} by ${proposal.decidedBy!.name}.`,
    );
  return proposal;
}

const stale = () =>
  new ApiError(
    'STALE',
    'The settings have changed since this was proposed, so nothing was applied. Run "handrail config apply" again.',
  );

function assertConfirmed({ toConfirm }: Plan, typed: string | null | undefined): void {
  if (toConfirm.every((category) => typed?.split(';').some((name) => namesCategory(name, category)))) return;
  const confirmName = toConfirm.map((category) => CATEGORIES[category].name).join('; ');
  throw new ApiError(
    'CONFIRMATION_REQUIRED',
    `This trusts agents with more. Type "${confirmName}" to confirm.`,
    { confirmName },
  );
}

export class SettingsFileService {
  constructor(
    private readonly platform: Platform,
    private readonly services: Collaborators,
  ) {}

  async export(reach: Reach): Promise<string> {
    return writeText(reach, (await this.#current(reach)).file);
  }

  async diff(reach: Reach, text: string): Promise<SettingsDiff> {
    const { current, plan } = await this.#compare(reach, text);
    return { changes: describeChanges(plan, current.snapshot), obstacle: plan.obstacle?.message ?? null };
  }

  /** Null if nothing differs. Proposing the same changes twice makes one proposal. */
  async propose(caller: Caller, text: string): Promise<SettingsProposal | null> {
    const { workspaceId } = caller;
    const { current, wanted, plan } = await this.#compare(caller, text);
    if (plan.obstacle) throw plan.obstacle;
    const count = Object.values(plan.changes).flat().length;
    if (count === 0) return null;
    if (count > MAX_CHANGES)
      throw badInput(
        `The file makes ${count} changes, and a proposal has a limit of ${MAX_CHANGES}. Apply it in parts.`,
      );
    const changes = describeChanges(plan, current.snapshot);
    const basis = basisOf(current, wanted);
    const digest = sha256([basis, plan.changes]);

    return this.platform.database.transaction(async (tx) => {
      const open = await this.#closeStale(tx, workspaceId);
      const same = open.find((proposal) => proposal.digest === digest);
      if (same) return same;
      if (open.length >= MAX_OPEN)
        throw new ApiError(
          'LIMIT_EXCEEDED',
          `A workspace has a limit of ${MAX_OPEN} open proposals. An owner must decide one first, under Settings.`,
        );
      await tx.em.flush();
      await keepNewestClosed(tx, workspaceId, MAX_CLOSED);
      const proposal = tx.insert(SettingsProposal, {
        workspaceId,
        wanted: JSON.stringify(wanted),
        basis,
        digest,
        changes,
        state: 'OPEN',
        confirmNames: plan.toConfirm.map((category) => CATEGORIES[category].name),
        proposedBy: caller.name,
        proposedAt: current.now,
      });
      const entry = {
        kind: 'SETTINGS_PROPOSED',
        subjectId: proposal.id,
        after: { digest, changes: count },
      } as const;
      if (caller.kind === 'person')
        recordActivity(tx, caller, { ...entry, summary: 'Proposed a settings file.' });
      else
        recordEvent(tx, workspaceId, {
          ...entry,
          summary: `The key "${caller.name}" proposed a settings file.`,
        });
      return proposal;
    });
  }

  list({ workspaceId }: Reach, id?: string): Promise<SettingsProposal[]> {
    return this.platform.database.transaction(async (tx) => {
      await this.#closeStale(tx, workspaceId);
      return tx.em.find(SettingsProposal, { workspaceId, ...(id && { id }) }, { orderBy: { id: 'desc' } });
    });
  }

  async find(reach: Reach, id: string): Promise<SettingsProposal | null> {
    return isUuid(id) ? ((await this.list(reach, id))[0] ?? null) : null;
  }

  async changesOf({ id }: SettingsProposal): Promise<SettingsChange[]> {
    const row = await this.platform.database.read((em) =>
      em.findOne(SettingsProposal, id, { populate: ['changes'] }),
    );
    return row?.changes ?? [];
  }

  /** Null unless the proposal is open. */
  async replay(reach: Reach, id: string): Promise<SettingsReplay | null> {
    const { database } = this.platform;
    if (!isUuid(id)) return null;
    const where = { workspaceId: reach.workspaceId, id, state: 'OPEN' as const };
    const proposal = await database.read((em) =>
      em.findOne(SettingsProposal, where, { populate: ['wanted'] }),
    );
    if (!proposal) return null;
    const [current, wanted] = [await this.#current(reach), wantedOf(proposal)];
    if (basisOf(current, wanted) !== proposal.basis) return null;
    await this.services.flushRecords();
    return replay(database, this.services.heldContent, [current.snapshot, snapshotOf(current, wanted)]);
  }

  async approve(
    person: Person,
    id: string,
    digest: string,
    confirmed: Confirmations,
  ): Promise<SettingsProposal> {
    const { settings } = this.services;
    await this.services.flushRecords();
    const { applied, policyChanges } = await settings.change(person, async (tx) => {
      const proposal = await findOpen(tx, person, id);
      const [current, wanted] = [await readCurrent(tx, settings, person.workspaceId), wantedOf(proposal)];
      if (basisOf(current, wanted) !== proposal.basis) throw stale();
      // The digest is worked out again, so that it names what is applied even if the row was altered.
      const plan = await planOf({ file: wanted }, current, wanted);
      if (digest !== sha256([proposal.basis, plan.changes]))
        throw new ApiError('DIGEST_MISMATCH', 'That is not the digest of this proposal. Read it again.');
      assertConfirmed(plan, confirmed.confirmName);
      return {
        policyChanges: await new Application(this.services, tx, person, current, plan, confirmed).run(),
        applied: await decide(tx, person, await findOpen(tx, person, id), 'APPLIED'),
      };
    });
    await this.services.approvalPolicies.retime(person, policyChanges);
    return applied;
  }

  reject(person: Person, id: string): Promise<SettingsProposal> {
    return this.platform.database.transaction(async (tx) => {
      const proposal = await findOpen(tx, person, id);
      await assertStillHolds(tx, person, 'OWNER');
      return decide(tx, person, proposal, 'REJECTED');
    });
  }

  #current({ workspaceId }: Reach): Promise<Current> {
    return this.platform.database.transaction((tx) => readCurrent(tx, this.services.settings, workspaceId));
  }

  async #compare(reach: Reach, text: string) {
    const source = await readSource(reach, text);
    const current = await this.#current(reach);
    const wanted = readWanted(source, current, this.services.classification);
    return { current, wanted, plan: await planOf(source, current, wanted) };
  }

  /** Closes the proposals whose settings have moved, and returns those that are still open. */
  async #closeStale(tx: Transaction, workspaceId: string): Promise<SettingsProposal[]> {
    await this.services.settings.currentExceptPauses(tx, workspaceId);
    await lockProposals(tx, workspaceId);
    const open = await tx.em.find(SettingsProposal, { workspaceId, state: 'OPEN' }, { populate: ['wanted'] });
    if (open.length === 0) return [];
    const current = await readCurrent(tx, this.services.settings, workspaceId);
    for (const proposal of open) {
      if (basisOf(current, wantedOf(proposal)) !== proposal.basis)
        Object.assign(proposal, { state: 'STALE', wanted: null });
    }
    return open.filter(({ state }) => state === 'OPEN');
  }
}

async function decide(
  tx: Transaction,
  person: Person,
  proposal: SettingsProposal,
  state: 'APPLIED' | 'REJECTED',
) {
  recordActivity(tx, person, {
    kind: `PROPOSAL_${state}`,
    subjectId: proposal.id,
    summary: `${state === 'APPLIED' ? 'Applied' : 'Rejected'} the settings file that "${proposal.proposedBy}" proposed.`,
    after: { digest: proposal.digest },
  });
  return Object.assign(proposal, {
    state,
    wanted: null,
    decidedBy: actorOf(person),
    decidedAt: await tx.now(),
  });
}
