import { Migration } from '@mikro-orm/migrations';

export class ClosedQuota extends Migration {
  override async up(): Promise<void> {
    this.addSql(`create index held_action_closed_undecided on held_action (workspace_id, agent_id, closed_at)
      include (content_bytes) where closed_at is not null and decided_at is null and content_bytes > 1024;`);
  }
}
