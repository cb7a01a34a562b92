/**
 * Folds the server's list into the one on screen without moving a row. A row that has left keeps its
 * place. While the list is frozen, an arrival that would push others down is kept back.
 */
export function steadyRows<Row extends { id: string }>(
  shown: readonly Row[],
  latest: readonly Row[],
  isFrozen: boolean,
): Row[] {
  const byId = new Map(latest.map((row) => [row.id, row]));
  const rows = shown.map((row) => byId.get(row.id) ?? row);
  let before = rows.length;
  for (const row of latest.toReversed()) {
    const place = rows.findIndex(({ id }) => id === row.id);
    if (place >= 0) before = place;
    else if (!isFrozen || before >= shown.length) rows.splice(before, 0, row);
  }
  return rows;
}
