import type { KeysService } from '../../access/keys/keys.service.ts';
import type { Person } from '../../callers/person.ts';
import { badInput } from '../../platform/errors.ts';
import { EVERYDAY } from '../../policy/permissions.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Acceptance } from '../../tools/definitions/acceptance.ts';
import { readManifest } from '../../tools/manifests/manifest.input.ts';
import { findManifestNamed } from '../../tools/manifests/manifest.store.ts';
import type { ManifestsService } from '../../tools/manifests/manifests.service.ts';
import type { PermissionsService } from '../permissions/permissions.service.ts';
import type { CodingAgentInput } from './coding-agent.input.ts';

const SHA256 = /^[0-9a-f]{64}$/;

interface Collaborators {
  settings: SettingsService;
  keys: KeysService;
  manifests: ManifestsService;
  acceptance: Acceptance;
  permissions: PermissionsService;
}

export class CodingAgentsService {
  constructor(private readonly services: Collaborators) {}

  /** The key, the manifest and the permission are stored together, or not at all. */
  async connect(person: Person, input: CodingAgentInput): Promise<string> {
    const { settings, keys, manifests, acceptance, permissions } = this.services;
    const { challenge, agentId, label, everydayConfirmName } = input;
    if (!SHA256.test(challenge)) throw badInput('The link is incomplete. Copy all of it from the terminal.');
    const { name, entries } = readManifest({ shipped: input.manifest });
    return settings.change(person, async (tx, before) => {
      const keyId = await keys.reserve(tx, person, { label, scope: 'AGENT', agentId }, challenge);
      if (!(await findManifestNamed(tx, person.workspaceId, name!))) {
        await manifests.store(tx, person, null, name!, entries);
        await acceptance.takeEffect(tx, person, before, input.confirmName);
      }
      if (typeof everydayConfirmName === 'string')
        await permissions.grantWithin(tx, person, {
          agentId,
          preset: EVERYDAY,
          confirmName: everydayConfirmName,
        });
      return keyId;
    });
  }
}
