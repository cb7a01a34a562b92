import { CATEGORIES, type Category } from '../../policy/categories.ts';
import { resolveRung } from '../../policy/ladder.ts';
import { settingsObstacle } from '../../policy/permission-offer.ts';
import type { PolicySettings } from '../../policy/settings.ts';
import type { PermissionPreview } from './permissions.types.ts';
import { describeTerms, grantableTerms, needsConfirming, type Terms } from './terms.ts';

const STILL_WAITS =
  'A call still waits if Handrail reads in it a push, a deletion, a message to outsiders, a change to the machine or a secret, and rules, caps and pauses still apply.';

function reachOf(settings: PolicySettings, { command, tool }: Terms): string {
  if (command !== null)
    return 'Any arguments may follow those words. Other commands, substitutions and redirections in the same call need permissions of their own.';
  if (tool === null)
    return 'These look at, build, test and edit the project with its own scripts and tools, and use local git in ways that lose nothing. The agent can edit those scripts. Unknown programs and inline code are not covered.';
  const roles = settings.classify(tool)?.roles ?? [];
  if (roles.length === 0)
    return 'Handrail does not read the arguments of this tool, so every call of it is covered.';
  const isShell = roles.some(({ shell, powershell }) => shell ?? powershell);
  return isShell ? 'That includes unknown programs and inline code, which can do anything.' : '';
}

function effectToday(
  settings: PolicySettings,
  categories: readonly Category[],
  agentId: string | null,
): string {
  const inTheWay = settingsObstacle(settings, categories.slice(0, 1), agentId);
  if (inTheWay) return `For now it would let nothing through. ${inTheWay.message}`;
  const isAuto = categories.every((category) => resolveRung(settings, category, agentId).rung === 'AUTO');
  return isAuto ? `For now it is not needed, since "${CATEGORIES[categories[0]!].name}" is at Auto.` : '';
}

export async function previewOf(settings: PolicySettings, terms: Terms): Promise<PermissionPreview> {
  const granted = await grantableTerms(settings, terms);
  if ('obstacle' in granted)
    return { summary: granted.obstacle.message, confirmName: null, obstacle: granted.obstacle };
  const { categories } = granted;
  const isRead = terms.tool === null || settings.classify(terms.tool)?.roles.length;
  const sentences = [
    `Allows ${describeTerms(terms)}, without asking anyone.`,
    reachOf(settings, terms),
    isRead ? STILL_WAITS : 'Rules, caps and pauses still apply.',
    effectToday(settings, categories, terms.agentId),
  ];
  return {
    summary: sentences.filter(Boolean).join(' '),
    confirmName: needsConfirming(terms) ? CATEGORIES[categories[0]].name : null,
    obstacle: null,
  };
}
