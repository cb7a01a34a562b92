import type { GraphQLField } from 'graphql';
import { Extensions } from 'type-graphql';

/** The ways in which a model or a script reaches the API. docs/reference/surfaces.md has the rule for each. */
export const SURFACES = ['MCP', 'Assistant', 'CLI'] as const;
export type Surface = (typeof SURFACES)[number];

/**
 * A surface that `runs` a field calls it with its caller's own credential.
 * One that has a `dialog` for it only offers a link to the UI, where a person confirms.
 */
export type Use = 'runs' | 'dialog';

export interface SurfaceDecision {
  /** The field is kept from every surface that is not named here. */
  uses: Partial<Record<Surface, Use>>;
  reason: string;
}

/** Records which surfaces use a root field, and why. Every root field has this or `@OnNoSurface`. */
export const OnSurfaces = (uses: SurfaceDecision['uses'], reason: string) =>
  Extensions({ surfaces: { uses, reason } });

/** Records why a root field is kept from MCP, the assistant and the command line. */
export const OnNoSurface = (reason: string) => OnSurfaces({}, reason);

export const surfaceDecisionOf = (field: GraphQLField<unknown, unknown>) =>
  field.extensions.surfaces as SurfaceDecision | undefined;

/** The reasons that several fields share. */
export const WHY = {
  changesPosture: 'Changes the security posture. An owner does it on its own screen.',
  changesAccess: 'Changes who or what has access.',
  changesDestination: 'Changes where approved actions go.',
  carriesSecret: 'A secret travels in it.',
  needsOperator: 'Needs the operator.',
  executorStep: "An executor's step, which the SDK takes.",
  hostBookkeeping: "A host's bookkeeping, which the SDK does.",
  liveFeed: 'A live feed for the UI and the SDK.',
  aboutPeople: 'About people and access, which no model or script needs.',
  personalNotifications: "One person's notifications, which no model or script needs.",
  couldSilenceAlerts: 'Could keep a person from hearing of something.',
  forChoosingCategories: 'For an owner who is choosing categories.',
  explainsVerdicts: 'A read of the workspace that helps to explain a verdict.',
  readsOwn: 'A read. An agent key sees only its own.',
  answersGate: 'Answers the gate, so a person confirms it.',
  stopsAgents: 'Stops or restarts agents, so a person confirms it.',
  changesTrust: 'Changes how far agents are trusted, so a person confirms it.',
};
