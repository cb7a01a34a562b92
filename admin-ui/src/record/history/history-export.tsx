import { client } from '../../api/client.ts';
import type { HistoryFilter, HistoryRowFragment as Entry } from '../../generated/graphql.ts';
import { localTimestamp } from '../../kit/days.ts';
import { ExportButton } from '../../kit/export-button.tsx';
import { matchedEntry } from '../refusals/refusal-grounds.tsx';
import { HistoryEntries } from './entries.ts';
import { heldActionOf } from './history-entry.tsx';

const COLUMNS: Record<string, (entry: Entry) => unknown> = {
  localTime: ({ createdAt }) => localTimestamp(createdAt),
  kind: ({ kind }) => kind,
  event: ({ refusal, activity }) => refusal?.reason ?? activity?.kind,
  agentId: ({ agentId }) => agentId,
  runId: ({ runId }) => runId,
  tool: ({ tool }) => tool,
  headline: ({ headline }) => headline,
  category: ({ receipt, refusal }) => (receipt ?? refusal)?.category,
  person: ({ activity }) => activity?.actor?.name,
  personId: ({ activity }) => activity?.actor?.id,
  summary: ({ refusal, activity }) => (refusal ?? activity)?.summary,
  matched: ({ refusal }) => matchedEntry(refusal?.ceiling),
  note: ({ activity }) => activity?.note,
  error: ({ error }) => error,
  cost: ({ receipt }) => receipt?.cost,
  permissionIds: ({ receipt }) => receipt?.permissions.map(({ id }) => id).join(' '),
  arguments: (entry) => entry.arguments,
  before: ({ activity }) => activity?.before,
  after: ({ activity }) => activity?.after,
  detailsUnreadable: ({ detailsUnreadable }) => detailsUnreadable || null,
  heldActionId: heldActionOf,
  id: ({ id }) => id,
};

async function allEntries(filter: HistoryFilter): Promise<Entry[]> {
  const entries: Entry[] = [];
  let after: string | null | undefined;
  do {
    const { data, error } = await client.query(HistoryEntries, { filter, first: 200, after }).toPromise();
    if (error || !data) throw error;
    entries.push(...data.safetyHistory.items);
    after = data.safetyHistory.nextCursor;
  } while (after);
  return entries;
}

export function HistoryExport({ filter }: { filter: HistoryFilter }) {
  return <ExportButton fileName="handrail-history.csv" columns={COLUMNS} rows={() => allEntries(filter)} />;
}
