import { Migration } from '@mikro-orm/migrations';

/** Ties the classification of a connection's tool to that connection, so that the two are removed together. */
export class ReviewedTools extends Migration {
  override up(): void {
    this.addSql(`update tool_classification t set connection_id = d.connection_id from tool_definition d
      where t.connection_id is null and d.workspace_id = t.workspace_id and d.name = t.pattern
      and d.accepted_digest is not null;`);
    this.addSql(`update tool_classification t set connection_id = c.id from tool_connection c
      where t.connection_id is null and c.workspace_id = t.workspace_id
      and c.tools @> jsonb_build_array(jsonb_build_object('name', t.pattern));`);
    // The activity log says which tools a removed connection had. One that an owner classified again since is kept.
    this.addSql(`delete from tool_classification t using activity accepted, activity removed
      where t.connection_id is null
      and accepted.workspace_id = t.workspace_id and accepted.kind = 'TOOLS_ACCEPTED'
      and accepted.after -> t.pattern is not null
      and removed.workspace_id = t.workspace_id and removed.kind = 'CONNECTION_REMOVED'
      and removed.subject_id = accepted.subject_id
      and not exists (
        select from activity later where later.workspace_id = t.workspace_id and later.subject_id = t.pattern
        and later.kind = 'TOOL_CLASSIFIED' and later.created_at > removed.created_at);`);
  }
}
