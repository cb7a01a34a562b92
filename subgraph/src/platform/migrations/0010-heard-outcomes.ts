import { Migration } from '@mikro-orm/migrations';

export class HeardOutcomes extends Migration {
  override up(): void {
    this.addSql(
      `alter table "held_action" add column "outcome_heard" boolean not null default false, add column "repeat_of_id" uuid null;`,
    );
    // An agent knows the outcome of what it performed itself. Whether it collected a connection's is not stored,
    // so those are replayed once more. A hold that closed over 10 minutes ago matches no call without a key.
    this.addSql(`update "held_action" set "outcome_heard" = true
      where "connection_id" is null and "state" in ('EXECUTED', 'FAILED') and "closed_at" > now() - interval '10 minutes';`);
  }
}
