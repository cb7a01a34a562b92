import { send } from './api.ts';
import { readCall, type CallOptions } from './call.ts';
import { categoryId } from './choices.ts';
import { EXIT } from './exit.ts';
import { EXPLAIN } from './operations/gate.ts';
import { facts, table, type Report } from './output.ts';

export async function explain(tool: string, file: string | undefined, options: CallOptions): Promise<Report> {
  const { explainAction: explanation } = await send(EXPLAIN, { input: await readCall(tool, file, options) });
  const { outcome, message, objections, categories, findings } = explanation;
  // The part comes last, so that a long one does not push the other columns off the screen.
  const rows = findings.map(({ part, category, summary, decisive }) => [
    decisive ? '!' : '',
    category && categoryId(category),
    summary,
    part,
  ]);
  return {
    json: explanation,
    text: [
      ...facts({
        [outcome]: message,
        Also: objections.filter((objection) => objection !== message).join(' ') || null,
        Categories: categories.map(categoryId).join(', ') || null,
      }),
      ...(rows.length > 0 ? ['', ...table([['', 'ADDS', 'FINDING', 'PART'], ...rows])] : []),
    ],
    exit: outcome === 'ALLOW' ? EXIT.ok : outcome === 'HOLD' ? EXIT.held : EXIT.refused,
  };
}
