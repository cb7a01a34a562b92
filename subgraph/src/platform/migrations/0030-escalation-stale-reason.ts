import { Migration } from '@mikro-orm/migrations';

export class EscalationStaleReason extends Migration {
  override up(): void {
    // Restoring an older backup adds the column first, to write its warning there.
    this.addSql(`alter table "escalation" add column if not exists "stale_reason" text null;`);
  }
}
