import { Migration } from '@mikro-orm/migrations';

export class SingleSignOnSessions extends Migration {
  override up(): void {
    this.addSql('alter table auth_session add column "isSingleSignOn" boolean not null default false');
    // A stored session does not say how it began, so each one that could have come from the provider counts.
    this.addSql(`update auth_session
      set "isSingleSignOn" = true, "expiresAt" = least("expiresAt", "createdAt" + interval '24 hours')
      where "userId" in (select "userId" from auth_account where "providerId" = 'oidc')`);
  }
}
