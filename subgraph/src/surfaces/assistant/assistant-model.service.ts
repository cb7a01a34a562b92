import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { ApiError, badInput, notFound } from '../../platform/errors.ts';
import { readName } from '../../platform/input.ts';
import { urlProblem } from '../../platform/outbound/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { assertVersion } from '../../platform/versions.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { AssistantModel, modelKeyContext, type AssistantModelInput } from './assistant-model.entity.ts';

export interface Endpoint {
  baseUrl: string;
  model: string;
  apiKey?: string;
}

function readBaseUrl(typed: string): string {
  const address = readName(typed, 'The address', 2000);
  const problem = urlProblem(address);
  if (problem) throw badInput(problem);
  const { origin, pathname, search } = new URL(address);
  if (search)
    throw badInput(
      'The address must not have a query, since every member can read it. A key has its own field.',
    );
  // Providers often document the address with `/chat/completions` at its end, which the client library adds itself.
  return origin + pathname.replace(/(?:\/chat\/completions)?\/?$/, '');
}

function readKey(typed: string | null | undefined): string | null {
  if (!typed?.trim()) return null;
  const key = readName(typed, 'The key', 8192).replace(/^bearer\s+/i, '');
  if (/[^!-~]/.test(key))
    throw badInput('The key holds a space or a character that is not ASCII. Copy it again.');
  return key;
}

const describe = (stored: AssistantModel | null) =>
  stored && { baseUrl: stored.baseUrl, model: stored.model, keySet: stored.sealedKey !== null };

export class AssistantModelService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {}

  find({ workspaceId }: Person): Promise<AssistantModel | null> {
    return this.platform.database.read((em) => em.findOne(AssistantModel, { workspaceId }));
  }

  async endpoint(person: Person): Promise<Endpoint> {
    const stored = await this.find(person);
    if (!stored)
      throw new ApiError(
        'NOT_FOUND',
        "The assistant has no model. An owner can add one in the assistant's panel.",
      );
    const { workspaceId, baseUrl, model, sealedKey } = stored;
    if (sealedKey === null) return { baseUrl, model };
    return {
      baseUrl,
      model,
      apiKey: this.platform.cipher.open(sealedKey, modelKeyContext(workspaceId, baseUrl)),
    };
  }

  async set(
    person: Person,
    input: AssistantModelInput,
    expectedVersion?: string | null,
  ): Promise<AssistantModel> {
    const { workspaceId } = person;
    const baseUrl = readBaseUrl(input.baseUrl);
    const model = readName(input.model, 'The model');
    const key = readKey(input.apiKey);
    const shown = `${baseUrl} ${model}`;
    if ((await this.platform.masking.text(shown)) !== shown)
      throw badInput("The address or the model's name holds a credential. A key has its own field.");

    return this.settings.change(person, async (tx) => {
      const earlier = await tx.em.findOne(AssistantModel, { workspaceId });
      assertVersion(expectedVersion, earlier?.version);
      const before = describe(earlier);
      const stored = earlier ?? tx.insert(AssistantModel, { workspaceId });
      if (key !== null || stored.baseUrl !== baseUrl) {
        stored.sealedKey = key && this.platform.cipher.seal(key, modelKeyContext(workspaceId, baseUrl));
        stored.keySavedAt = key ? new Date() : null;
      }
      Object.assign(stored, { baseUrl, model });
      const summary = `Set the assistant's model${key ? ' and its key' : ''}.`;
      recordActivity(tx, person, { kind: 'SETTINGS_CHANGED', summary, before, after: describe(stored) });
      return stored;
    });
  }

  remove(person: Person): Promise<boolean> {
    return this.settings.change(person, async (tx) => {
      const stored = await tx.em.findOne(AssistantModel, { workspaceId: person.workspaceId });
      if (!stored) throw notFound('model');
      tx.em.remove(stored);
      const summary = "Removed the assistant's model.";
      recordActivity(tx, person, { kind: 'SETTINGS_CHANGED', summary, before: describe(stored) });
      return true;
    });
  }
}
