import { send } from './api.ts';
import { categoryId } from './choices.ts';
import { LADDER } from './operations/status.ts';
import { table, type Report } from './output.ts';

export async function ladder({ agent }: { agent?: string }): Promise<Report> {
  const { resolvedLadder } = await send(LADDER, { agentId: agent });
  const rows = resolvedLadder.entries.map(({ category, rung, ceiling, decidedBy }) => [
    categoryId(category),
    rung,
    ceiling,
    decidedBy,
  ]);
  return { json: resolvedLadder, text: table([['CATEGORY', 'RUNG', 'CEILING', 'DECIDED BY'], ...rows]) };
}
