import { Migration } from '@mikro-orm/migrations';

export class OutcomeQuota extends Migration {
  override async up(): Promise<void> {
    this.addSql(`create index ask_key_large_outcome on ask_key (workspace_id, agent_id, created_at)
      where octet_length(sealed_outcome) > 1024;`);
  }
}
