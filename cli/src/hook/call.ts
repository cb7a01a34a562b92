export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const textOr = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

/** What the hook needs to know of a tool's arguments. What they mean for the verdict is in the agent's manifest. */
export interface ToolShape {
  /** A model words these anew on each retry, and they do not change what the call does. */
  cosmetic?: string[];
  /** It runs a command, which means something else in another folder. */
  shell?: true;
  /** The argument in which a command names its own folder. */
  workdir?: string;
  /** The arguments that name files. */
  paths?: string[];
  /** The argument that holds a patch. */
  patch?: string;
  /** Other paths that the agent may take a given path to mean. */
  readings?(path: string): string[];
}

/** One tool call, in the same form for every agent. */
export interface Call {
  session: string | undefined;
  /** The agent's id for the call, if it gives one. */
  id: string | undefined;
  tool: string;
  input: Fields;
  shape: ToolShape | undefined;
  cwd: string;
  projectDir: string;
  /** The agent lays an edit over the model's input, so an edit cannot remove an argument. */
  mergesEdits?: boolean;
}

/** How a call ended. It failed if there is an error. */
export interface Outcome {
  result?: unknown;
  error?: string;
}

export const editNoteFor = (edited: Fields): string =>
  `A person edited this call before approving it. It runs with ${JSON.stringify(edited)}.`;

/** A person has approved the call, and it may run once with this input. */
export interface Approval {
  input: Fields;
  /** What to tell the model, if the person edited the call. */
  editNote: string | undefined;
}
