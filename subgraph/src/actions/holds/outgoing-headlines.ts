import type { Platform } from '../../platform/platform.ts';
import type { HoldHeadline } from '../../record/notifications/wording.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { findHolds } from './held-action-reads.store.ts';
import type { HeldContent } from './held-content.ts';
import { headlineOfHold } from './held-headline.ts';

/** Headlines for a shared channel. They are made as a message leaves, so none is stored unencrypted. */
export async function outgoingHeadlines(
  { database, masking }: Platform,
  { content, settings }: { content: HeldContent; settings: SettingsService },
  workspaceId: string,
  ids: string[],
): Promise<HoldHeadline[]> {
  const holds = (await findHolds(database, ids)).filter((hold) => hold.workspaceId === workspaceId);
  const headlines: HoldHeadline[] = [];
  for (const hold of holds.toSorted((a, b) => a.id.localeCompare(b.id))) {
    const call = await content.readCall(hold);
    if (!call) continue;
    const { text } = headlineOfHold(await settings.cached(workspaceId), hold, call);
    headlines.push({ id: hold.id, headline: await masking.text(text) });
  }
  return headlines;
}
