import { Field, ID, ObjectType } from 'type-graphql';
import { doc, maybe } from '../platform/graphql/describe.ts';
import { graphqlEnum } from '../platform/graphql/enums.ts';
import type { GrantGlobs } from '../policy/grants.ts';
import { needsField } from '../policy/rules.ts';
import {
  readField,
  readToolGlobs,
  readToolNames,
  RULE_VALUE_READERS,
  type Reader,
} from '../policy/typed-values.ts';
import type { StoredSettings } from './snapshot.ts';

const PLACES = ['GRANTS', 'RULE', 'CLASSIFICATION', 'MANIFEST'] as const;
const PlaceEnum = graphqlEnum('SettingPlace', 'The kind of setting that holds a value.', PLACES);

@ObjectType(doc('A stored value that does not do what its author is likely to have meant.'))
export class SettingProblem {
  @Field(() => PlaceEnum, doc('Where it is.')) place!: (typeof PLACES)[number];
  @Field(() => ID, maybe("The rule's name, or the agent whose grants hold it.")) subject!: string | null;
  @Field(() => String, doc('The value as it is stored.')) value!: string;
  @Field(() => String, doc('What is wrong and what to type, worded to follow the value.')) advice!: string;
}

type Findings = Pick<SettingProblem, 'value' | 'advice'>[];

/** Checks a list that the gate reads as its author meant it, so only a value that cannot be read is reported. */
const unreadable = (read: Reader, stored: readonly string[]): Findings =>
  stored.flatMap((value) => {
    const reading = read(value);
    return 'problem' in reading ? [{ value, advice: reading.problem }] : [];
  });

/** Checks a list that the gate matches letter for letter. Correcting it could allow more, so an owner must. */
const unrepaired = (read: Reader, stored: readonly string[]): Findings =>
  stored.flatMap((value) => {
    const reading = read(value);
    if ('problem' in reading) return [{ value, advice: reading.problem }];
    if (reading.values.length === 1 && reading.values[0] === value) return [];
    const meant = reading.values.map((entry) => `“${entry}”`).join(' and ');
    return [{ value, advice: `is matched letter for letter. If you meant ${meant}, save it that way.` }];
  });

const at = (place: SettingProblem['place'], subject: string | null, ...findings: Findings[]) =>
  findings.flat().map((finding) => ({ place, subject, ...finding }));

const ofGrants = (agentId: string | null, { allow, deny }: GrantGlobs) =>
  at('GRANTS', agentId, unrepaired(readToolGlobs, allow), unreadable(readToolGlobs, deny));

const ofPatterns = (entries: { pattern: string }[]) =>
  unrepaired(
    readToolNames,
    entries.map(({ pattern }) => pattern),
  );

export const findSettingProblems = (stored: StoredSettings): SettingProblem[] => [
  ...ofGrants(null, stored.grants),
  ...stored.agents.flatMap(({ id, grants }) => ofGrants(id, grants)),
  ...stored.rules.flatMap(({ name, kind, tools, field, values }) =>
    at(
      'RULE',
      name,
      unreadable(readToolGlobs, [tools]),
      unrepaired(readField, field === '' && !needsField(kind) ? [] : [field]),
      (kind === 'RECIPIENT_DOMAINS' ? unrepaired : unreadable)(RULE_VALUE_READERS[kind], values),
    ),
  ),
  ...at('CLASSIFICATION', null, ofPatterns(stored.classifications)),
  ...stored.manifests.flatMap(({ entries }) => at('MANIFEST', null, ofPatterns(entries))),
];
