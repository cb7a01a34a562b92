import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });
const FIELDS =
  'id agentId preset command tool runId expiresAt maxUses uses lastUsedAt grantedBy { name } active';
const grant = (who, input) =>
  who.gql(
    `mutation ($input: StandingPermissionInput!) { grantStandingPermission(input: $input) { ${FIELDS} } }`,
    { input },
  );

test('grant', async () => {
  const workspace = await handrail.workspace();
  await workspace.agent();
  const p = await grant(workspace.owner, {
    agentId: 'agent',
    preset: 'everyday',
    confirmName: 'Run commands',
  });
  const q = await grant(workspace.owner, { command: 'make docs:*', maxUses: 2 });
  await expect(grant(workspace.owner, { command: 'git push', maxUses: 2 })).rejects.toMatchObject({
    code: 'ABOVE_CEILING',
  });
  expect(await workspace.owner.gql(`{ standingPermissions { ${FIELDS} } }`)).toEqual([q, p]);
  expect(await workspace.owner.gql(`mutation { revokeStandingPermission(id: "${p.id}") }`)).toBe(true);
});
