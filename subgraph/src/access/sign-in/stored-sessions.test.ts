import { readFileSync } from 'node:fs';
import { startHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';

const read = (file) =>
  readFileSync(new URL(`../../platform/migrations/fixtures/${file}`, import.meta.url), 'utf8');

test('an upgrade limits the stored sessions of people who use single sign-on, and no others', async () => {
  const dump = `${read('0.1.0.sql')}
    insert into public.auth_user (id, name, email, "emailVerified")
      values ('oidc', 'Provider', 'oidc@example.com', true), ('credential', 'Password', 'password@example.com', true);
    insert into public.auth_account (id, "accountId", "providerId", "userId")
      select id, id, id, id from public.auth_user where id in ('oidc', 'credential');
    insert into public.auth_session (id, "userId", token, "createdAt", "updatedAt", "expiresAt")
      select id, id, id, now(), now(), now() + interval '168 hours' from public.auth_user where id in ('oidc', 'credential');`;
  const env = { HANDRAIL_ENCRYPTION_KEY: JSON.parse(read('0.1.0.json')).encryptionKey };
  const handrail = await startHandrail({ workers: 0, dump, env });
  onTestFinished(handrail.close);
  expect(
    await handrail.sql(`select id, "isSingleSignOn", (extract(epoch from "expiresAt" - "createdAt") / 3600)::int as hours
      from auth_session where id in ('oidc', 'credential') order by id`),
  ).toEqual([
    { id: 'credential', isSingleSignOn: false, hours: 168 },
    { id: 'oidc', isSingleSignOn: true, hours: 24 },
  ]);
});
