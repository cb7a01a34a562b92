export type RecordTable = 'action_receipt' | 'refusal' | 'activity';

export const detailsContext = (table: RecordTable, id: string) => `${table}:${id}:details`;
