import { readFileSync } from 'node:fs';
import { startHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';

const read = (file) => readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8');

test("0.1.0's reviewed tools join their connection, and those of a removed one are dropped", async () => {
  const { workspaceId, encryptionKey } = JSON.parse(read('0.1.0.json'));
  const classified = (pattern, category = 'read.internal') =>
    `insert into public.tool_classification values ('${workspaceId}', '${pattern}', '${category}', 0, null);`;
  const logged = (day, kind, subject, after = {}) =>
    `insert into public.activity (id, workspace_id, kind, subject_id, summary, after, created_at) values
     (gen_random_uuid(), '${workspaceId}', '${kind}', '${subject}', '', '${JSON.stringify(after)}', '2026-01-0${day}');`;
  const dump = [
    read('0.1.0.sql'),
    ...['old__left', 'old__again', 'old__*', 'own__tool'].map((pattern) => classified(pattern)),
    classified('mail__send_email', 'message.external'),
    logged(1, 'TOOL_CLASSIFIED', 'old__left'),
    logged(1, 'TOOLS_ACCEPTED', 'old', { old__left: 'digest', old__again: 'digest' }),
    logged(2, 'CONNECTION_REMOVED', 'old'),
    logged(3, 'TOOL_CLASSIFIED', 'old__again'),
  ].join('\n');
  const handrail = await startHandrail({ workers: 0, dump, env: { HANDRAIL_ENCRYPTION_KEY: encryptionKey } });
  onTestFinished(handrail.close);
  const rows = await handrail.sql(
    'select pattern, name from tool_classification left join tool_connection c on c.id = connection_id',
  );
  expect(Object.fromEntries(rows.map(({ pattern, name }) => [pattern, name]))).toEqual({
    upstream__look: 'upstream',
    mail__send_email: 'mail',
    deploy_fixture: 'Webhook fixture',
    search_fixture: 'Webhook fixture',
    run_fixture: null,
    old__again: null,
    'old__*': null,
    own__tool: null,
  });
});
