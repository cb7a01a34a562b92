import DataLoader from 'dataloader';
import type { Reach } from '../callers/caller.ts';
import type { Person } from '../callers/person.ts';
import { recordActivity } from '../record/activity/record-activity.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import { notFound } from '../platform/errors.ts';
import { readName } from '../platform/input.ts';
import type { Platform } from '../platform/platform.ts';
import type { SettingsService } from './settings.service.ts';
import { GatedAgent } from './gated-agent.entity.ts';
import { ensureAgent, lockAgent, readAgentNames, type AgentKey } from './gated-agent.store.ts';
import type { RunStates } from './run-states.ts';
import { assertVersion } from '../platform/versions.ts';

export async function findAgent(tx: Transaction, { workspaceId }: Reach, id: string): Promise<GatedAgent> {
  const agent = await tx.em.findOne(GatedAgent, { workspaceId, id: readName(id, 'agentId') });
  if (!agent) throw notFound('agent');
  return agent;
}

export const readAgentName = (typed: string) => readName(typed, 'name', 1000);

export class AgentsService {
  readonly #names = new DataLoader(
    (agents: readonly AgentKey[]) => readAgentNames(this.platform.database, agents),
    { cache: false, maxBatchSize: 1000 },
  );

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly runStates: RunStates,
  ) {}

  list({ workspaceId }: Reach): Promise<GatedAgent[]> {
    return this.platform.database.read((em) =>
      em.find(GatedAgent, { workspaceId }, { orderBy: { name: 'asc' } }),
    );
  }

  async find({ workspaceId }: Reach, typedId: string): Promise<GatedAgent | null> {
    const id = readName(typedId, 'id');
    return this.platform.database.read((em) => em.findOne(GatedAgent, { workspaceId, id }));
  }

  /** Counts the asks that this process has answered and not yet stored, so that a self-test can see its own. */
  async hookSeenAt(reach: Reach): Promise<Date | null> {
    if (reach.agentId === null) return null;
    await this.runStates.hookSightings.flush();
    return (await this.find(reach, reach.agentId))?.hookSeenAt ?? null;
  }

  nameOf(agent: AgentKey): Promise<string> {
    return this.#names.load(agent);
  }

  register(
    reach: Reach,
    typedId: string,
    typedName: string,
    expectedVersion?: string | null,
  ): Promise<GatedAgent> {
    return this.platform.database.transaction((tx) =>
      this.registerWithin(tx, reach, typedId, typedName, expectedVersion),
    );
  }

  async registerWithin(
    tx: Transaction,
    reach: Reach,
    typedId: string,
    typedName: string,
    expectedVersion?: string | null,
  ): Promise<GatedAgent> {
    const [id, name] = [readName(typedId, 'id'), readAgentName(typedName)];
    await ensureAgent(tx, reach.workspaceId, id);
    await lockAgent(tx, reach.workspaceId, id);
    const agent = await findAgent(tx, reach, id);
    assertVersion(expectedVersion, agent.version);
    if (agent.name !== name) tx.publish({ topic: 'SETTINGS', workspaceId: reach.workspaceId });
    agent.name = name;
    return agent;
  }

  setGuardrails(person: Person, agentId: string, requireApproval: boolean): Promise<GatedAgent> {
    return this.settings.change(person, (tx) =>
      this.setGuardrailsWithin(tx, person, agentId, requireApproval),
    );
  }

  async setGuardrailsWithin(
    tx: Transaction,
    person: Person,
    agentId: string,
    requireApproval: boolean,
  ): Promise<GatedAgent> {
    const agent = await findAgent(tx, person, agentId);
    recordActivity(tx, person, {
      kind: 'GUARDRAILS_SET',
      subjectId: agent.id,
      summary: `Turned "require approval" ${requireApproval ? 'on' : 'off'} for ${agent.id}.`,
      before: { requireApproval: agent.requireApproval },
      after: { requireApproval },
    });
    agent.requireApproval = requireApproval;
    return agent;
  }
}
