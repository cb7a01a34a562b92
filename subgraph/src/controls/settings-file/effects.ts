import { LADDER, LADDER_CATEGORIES } from '../../policy/categories.ts';
import { isGlob } from '../../policy/glob.ts';
import { decidingRung } from '../../policy/ladder.ts';
import { RUNGS, type Rung } from '../../policy/rungs.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import type { Change, Changes, Edit } from './changes.ts';
import { contentOf, plainAgent } from './entries.ts';
import type { Entry, SettingsFile } from './format.ts';

/** The most worrying comes first. A change is called tighter or neutral only where that is certain. */
export const EFFECTS = ['LOOSENS', 'MAY_LOOSEN', 'TIGHTENS', 'NEUTRAL'] as const;
export type Effect = (typeof EFFECTS)[number];

const worst = (...effects: Effect[]): Effect =>
  EFFECTS.find((effect) => effects.includes(effect)) ?? 'NEUTRAL';

/** For a value that allows more as it rises. */
function ofRise(before: number | boolean, after: number | boolean): Effect {
  if (before === after) return 'NEUTRAL';
  return after > before ? 'LOOSENS' : 'TIGHTENS';
}
const ofFall = (before: number | boolean, after: number | boolean) => ofRise(after, before);
const ofRung = (before: Rung, after: Rung) => ofRise(RUNGS.indexOf(before), RUNGS.indexOf(after));

/** For a list of globs that allows more as it grows. A replaced glob may cover more than the old one, or less. */
function ofAllowed(before: string[], after: string[]): Effect {
  if (contentOf(before) === contentOf(after)) return 'NEUTRAL';
  if ([...before, ...after].some((glob) => glob.startsWith('!'))) return 'MAY_LOOSEN';
  const gains = after.some((glob) => !before.includes(glob));
  const loses = before.some((glob) => !after.includes(glob));
  return gains && loses ? 'MAY_LOOSEN' : ofRise(loses, gains);
}
const ofForbidden = (before: string[], after: string[]) => ofAllowed(after, before);

/** A change to any key but those that the caller has judged may loosen. */
function ofTheRest<Value extends object>(before: Value, after: Value, judged: (keyof Value)[]): Effect {
  const blank = Object.fromEntries(judged.map((key) => [key, null]));
  return contentOf({ ...before, ...blank }) === contentOf({ ...after, ...blank }) ? 'NEUTRAL' : 'MAY_LOOSEN';
}

/** For an entry that can only stop things. */
const ofRestriction =
  <Value>(ofEdit: (before: Value, after: Value) => Effect) =>
  ({ before, after }: Change<Value>): Effect =>
    before && after ? ofEdit(before, after) : ofRise(!before, !after);

function ofGrants({ before, after }: Omit<Edit<SettingsFile['grants']>, 'name'>): Effect {
  const [allowedAll, allowsAll] = [before.allow.length === 0, after.allow.length === 0];
  const allow =
    allowedAll || allowsAll ? ofRise(allowedAll, allowsAll) : ofAllowed(before.allow, after.allow);
  return worst(allow, ofForbidden(before.deny, after.deny));
}

function ofAgent({ name, ...sides }: Change<Entry<'agents'>>): Effect {
  const [before, after] = [sides.before ?? plainAgent(name), sides.after!];
  return worst(
    ofFall(before.requireApproval, after.requireApproval),
    ofGrants({ before: before.grants, after: after.grants }),
    ...LADDER_CATEGORIES.map((id) =>
      ofRung(before.ladder[id] ?? LADDER[id].ceiling, after.ladder[id] ?? LADDER[id].ceiling),
    ),
  );
}

/** Even a lower rung can take a tool out of a rule, a cap or a policy, so no new category is sure to tighten. */
function ofClassification(
  { name, before, after }: Change<Entry<'classifications'>>,
  was: Snapshot,
  is: Snapshot,
): Effect {
  const rungUnder = ({ classify }: Snapshot) =>
    decidingRung(is, classify(name)?.categories ?? [], null)?.rung ??
    (is.unclassified === 'WARN' ? 'AUTO' : 'OFF');
  if (!isGlob(name) && ofRung(rungUnder(was), rungUnder(is)) === 'LOOSENS') return 'LOOSENS';
  return before && after
    ? worst(ofFall(before.cost, after.cost), ofTheRest(before, after, ['cost']))
    : 'MAY_LOOSEN';
}

function ofRule(before: Entry<'rules'>, after: Entry<'rules'>): Effect {
  if (before.kind !== after.kind) return 'MAY_LOOSEN';
  return worst(
    ofRise(before.effect === 'HOLD', after.effect === 'HOLD'),
    ofRise(before.maxAmount ?? 0, after.maxAmount ?? 0),
    (after.kind === 'RECIPIENT_DOMAINS' ? ofAllowed : ofForbidden)(before.values, after.values),
    ofForbidden(before.tools, after.tools),
    ofTheRest(before, after, ['effect', 'maxAmount', 'values', 'tools']),
  );
}

const ofPolicy = (before: Entry<'approvalPolicies'>, after: Entry<'approvalPolicies'>): Effect =>
  worst(
    ofFall(before.approvals, after.approvals),
    ofRise(before.allowEdits, after.allowEdits),
    ofRise(before.deadlineMinutes ?? Infinity, after.deadlineMinutes ?? Infinity),
    // An amount narrows what a policy covers, and also makes it hold calls on Auto.
    (before.aboveAmount === undefined) === (after.aboveAmount === undefined)
      ? ofRise(before.aboveAmount ?? 0, after.aboveAmount ?? 0)
      : 'MAY_LOOSEN',
    ofTheRest(before, after, [
      'approvals',
      'allowEdits',
      'deadlineMinutes',
      'aboveAmount',
      'remindAfterMinutes',
    ]),
  );

export const EFFECT_OF: {
  [Section in keyof Changes]: (change: Changes[Section][number], was: Snapshot, is: Snapshot) => Effect;
} = {
  workspace: ({ before, after }) =>
    worst(
      ofRise(before.unclassifiedTools === 'WARN', after.unclassifiedTools === 'WARN'),
      ofFall(before.undoDelaySeconds, after.undoDelaySeconds),
      // Fewer people could then stop an agent.
      ofFall(before.approversMayPause, after.approversMayPause),
    ),
  ladder: ({ before, after }) => ofRung(before.rung, after.rung),
  grants: ofGrants,
  agents: ofAgent,
  manifests: () => 'MAY_LOOSEN',
  classifications: ofClassification,
  rules: ofRestriction(ofRule),
  caps: ofRestriction<Entry<'caps'>>((before, after) => ofRise(before.limit, after.limit)),
  // A changed permission is granted anew, so its uses start again.
  permissions: ({ before, after }) =>
    before && after ? 'MAY_LOOSEN' : ofRise(before !== null, after !== null),
  approvalPolicies: ofRestriction(ofPolicy),
};
