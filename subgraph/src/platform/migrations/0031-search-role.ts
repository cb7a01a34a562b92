import { Migration } from '@mikro-orm/migrations';

const SEARCH_TOOLS = { 'claude-code': 'Grep', 'gemini-cli': 'grep_search', opencode: 'grep' };

/** Tightens the shipped manifests that owners have accepted, so that an agent's search for credentials is seen. */
export class SearchRole extends Migration {
  override up(): void {
    for (const [name, tool] of Object.entries(SEARCH_TOOLS)) {
      this.addSql(`update tool_manifest set entries = (
        select jsonb_agg(
          case when entry ->> 'pattern' = '${tool}' then jsonb_set(entry, '{roles,search}', '"pattern"') else entry end
          order by position)
        from jsonb_array_elements(entries) with ordinality listed (entry, position))
        where name = '${name}' and entries <> '[]';`);
    }
  }
}
