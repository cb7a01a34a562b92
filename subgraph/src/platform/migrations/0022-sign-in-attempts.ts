import { Migration } from '@mikro-orm/migrations';

export class SignInAttempts extends Migration {
  override up(): void {
    this.addSql(`create table "sign_in_attempt" (
      "connection_id" uuid not null,
      "state_hash" text null,
      "session_id" text not null,
      "sealed_request" text not null,
      "expires_at" timestamptz(3) not null,
      "error" text null,
      constraint "sign_in_attempt_pkey" primary key ("connection_id"));`);
    this.addSql(
      `alter table "sign_in_attempt" add constraint "sign_in_attempt_state_hash_unique" unique ("state_hash");`,
    );
    this.addSql(
      `alter table "sign_in_attempt" add constraint "sign_in_attempt_connection_id_foreign" foreign key ("connection_id") references "tool_connection" ("id") on update cascade on delete cascade;`,
    );
  }
}
