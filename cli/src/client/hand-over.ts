import { ActionCategory, Rung } from '../generated/graphql.ts';
import { hasKey, pageUrl, send } from './api.ts';
import { openBrowser } from './browser.ts';
import { categoryId, choose } from './choices.ts';
import { badInput, EXIT } from './exit.ts';
import { CURRENT_KEY } from './operations/status.ts';
import { notice, type Report } from './output.ts';

export interface HandOverOptions {
  open: boolean;
  reason?: string;
  note?: string;
  agent?: string;
  mission?: string;
  run?: string;
}

/** The key only says where the link should lead. Somebody who needs to pause still gets a link without one. */
async function destination() {
  if (!hasKey()) return null;
  try {
    return (await send(CURRENT_KEY, {})).currentGateKey;
  } catch (error) {
    notice(`${(error as Error).message} The link names no workspace, so check which one the page shows.`);
    return null;
  }
}

async function handOver(
  path: string,
  params: Record<string, string | undefined>,
  open: boolean,
): Promise<Report> {
  const fallback = pageUrl(path);
  const key = await destination();
  const link = key ? pageUrl(path, key.publicUrl) : fallback;
  for (const [name, value] of Object.entries({ ...params, workspace: key?.workspaceId })) {
    if (value?.trim()) link.searchParams.set(name, value.trim());
  }
  notice('Nothing has changed yet. A signed-in person must confirm this in the browser:');
  if (open) await openBrowser(link);
  return { json: { url: link.href }, text: [link.href], exit: EXIT.needsPerson };
}

export const decide = (dialog: 'approve' | 'reject', held: string, { reason, open }: HandOverOptions) =>
  handOver('/inbox', { held, dialog, reason }, open);

export function control(verb: 'pause' | 'resume', options: HandOverOptions) {
  const scopes = (['agent', 'mission', 'run'] as const).filter((name) => options[name] !== undefined);
  if (scopes.length > 1) throw badInput(`Name one thing to ${verb}, not ${scopes.join(' and ')}.`);
  const [scope] = scopes;
  const scopeId = scope && options[scope];
  return handOver('/', { control: verb, scope, scopeId, reason: options.reason }, options.open);
}

export function setRung(category: string, rung: string, { agent, note, open }: HandOverOptions) {
  const { ReadInternal: _hasNoRung, ...categories } = ActionCategory;
  const params = {
    category: categoryId(choose(categories, category, 'category')),
    rung: choose({ ...Rung, INHERIT: 'INHERIT' }, rung, 'rung').toLowerCase(),
  };
  return handOver('/ladder', { ...params, agent, note }, open);
}
