import { WORKSPACE_IN_SNAPSHOT } from '../callers/workspace.store.ts';
import type { Queryable, Statement } from '../platform/database/sql.ts';
import { ANSWERED_AGENTS_IN_SNAPSHOT } from '../record/escalations/escalation.store.ts';
import { AGENTS_IN_SNAPSHOT } from './gated-agent.store.ts';
import { PAUSES_IN_SNAPSHOT } from './pause.store.ts';
import { LONG_LISTS, type StoredSettings } from './snapshot.ts';
import { PERMISSIONS_IN_SNAPSHOT } from './standing-permission.store.ts';

/** How long after it closes a held action still answers a repeat that has no key. */
export const REPEAT_WINDOW_MS = 10 * 60 * 1000;

type List = 'classifications' | 'connections' | 'pins' | 'manifests' | 'caps' | 'rules' | 'approvalPolicies';

/** The snapshot's SQL from the stores of later folders. Each part selects rows of the workspace `$1`. */
export interface SnapshotParts {
  /** Each has a fixed order, so that equal settings give equal text. */
  lists: Record<List, string>;
  /** Selects the `agent_id` and `tool` of the held actions that a repeated ask could match. */
  heldTools: string;
}

export interface SettingsText {
  stamp: string;
  /** Null if the caller already had this stamp. */
  longLists: string | null;
  rest: string;
}

const isLong = ([name]: [string, string]) => LONG_LISTS.some((long) => long === name);

const asList = ([name, rows]: [string, string]) =>
  `'${name}', (select coalesce(json_agg(row), '[]') from (${rows}) row)`;

/** Reads a workspace's settings as JSON text, in one statement, so that all the parts are from one moment. */
export class SettingsReader {
  readonly #settings: Statement;
  readonly #withHeldTools: Statement;

  constructor(parts: SnapshotParts) {
    const lists = Object.entries({
      pauses: PAUSES_IN_SNAPSHOT,
      agents: AGENTS_IN_SNAPSHOT,
      permissions: PERMISSIONS_IN_SNAPSHOT,
      ...parts.lists,
    });
    const source = `w.settings_stamp as stamp,
      case when w.settings_stamp is distinct from $2::uuid
        then json_build_object(${lists.filter(isLong).map(asList).join(', ')})::text end as long_lists,
      json_build_object(
      'rungs', w.rungs, 'grants', w.grants, 'unclassified', w.unclassified_tools, 'undoDelaySeconds', w.undo_delay_seconds,
      'keepsHeadlines', w.keeps_headlines, 'keepsArgumentsOf', w.keeps_arguments_of,
      ${lists
        .filter((list) => !isLong(list))
        .map(asList)
        .join(', ')})::text as rest`;
    const heldTools = `(select coalesce(json_agg(json_build_array(agent_id, tool)), '[]') from (${parts.heldTools}) pairs) as held_tools`;
    const answered = `array(${ANSWERED_AGENTS_IN_SNAPSHOT}) as answered_agents`;
    const select = (columns: string) => `select ${columns} from (${WORKSPACE_IN_SNAPSHOT}) w`;
    this.#settings = { name: 'settings', text: select(source) };
    this.#withHeldTools = {
      name: 'settings-with-held-tools',
      text: select(`${source}, ${heldTools}, ${answered}`),
    };
  }

  async read(database: Queryable, workspaceId: string, knownStamp?: string): Promise<SettingsText> {
    return (await database.query<SettingsText>(this.#settings, [workspaceId, knownStamp]))[0]!;
  }

  async readWithHeldTools(database: Queryable, workspaceId: string, knownStamp?: string) {
    const [row] = await database.query<
      SettingsText & { heldTools: [string, string][]; answeredAgents: string[] }
    >(this.#withHeldTools, [workspaceId, knownStamp]);
    return row!;
  }

  async readAll(database: Queryable, workspaceId: string): Promise<StoredSettings> {
    const { longLists, rest } = await this.read(database, workspaceId);
    return { ...JSON.parse(longLists!), ...JSON.parse(rest) } as StoredSettings;
  }
}
