import { setTimeout as sleep } from 'node:timers/promises';

interface Reader {
  gql(query: string, variables?: object): Promise<any>;
}

interface Verification {
  startedAt: string;
  entries: number;
  notes: string[];
  problems: { fault: string; sequence: number | null; rowId: string | null; message: string }[];
}

const CHAIN = '{ verification { startedAt entries notes problems { fault sequence rowId message } } }';

/** Seals and verifies the caller's record, and waits for the results. */
export async function verifyRecord(
  caller: Reader,
): Promise<Record<'workspace' | 'installation', Verification>> {
  const requestedAt: string = await caller.gql('mutation { verifyRecord }');
  for (; ; await sleep(100)) {
    const { workspace, installation } = await caller.gql(
      `{ recordProof { workspace ${CHAIN} installation ${CHAIN} } }`,
    );
    if (workspace.verification?.startedAt >= requestedAt)
      return { workspace: workspace.verification, installation: installation.verification };
  }
}

/** SQL that erases the chain of the workspace `$1`, and queues its activity again as the upgrade did. */
export const REPEAT_UPGRADE = `
  with links as (delete from chain_link where chain_id = $1), head as (delete from record_chain where id = $1)
  insert into unsealed_entry (chain_id, kind, content, voucher)
  select workspace_id, 'ACTIVITY', activity_content(a), 'UPGRADE' from activity a where workspace_id = $1`;

/** Every sealed line of the caller's workspace, parsed. */
export async function exportRecord(caller: Reader): Promise<any[]> {
  const lines: string[] = [];
  for (let page = { last: 0, isAtEnd: false, lines }; !page.isAtEnd; lines.push(...page.lines))
    page = await caller.gql(`{ recordLines(after: ${page.last}) { lines last isAtEnd } }`);
  return lines.map((line) => JSON.parse(line));
}
