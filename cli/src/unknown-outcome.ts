/** What to say of an action that was sent to Handrail to be performed, when no answer came back. */
export const unknownOutcome = (why: string): string =>
  `The call was sent, and Handrail's answer did not arrive (${why}). This action may or may not have happened. Do not retry it; tell a person.`;
