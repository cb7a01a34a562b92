import type { StandingPermissionInput } from '../generated/graphql.ts';
import { Code } from '../kit/untrusted.tsx';
import { useTerms } from './messages.ts';

export type Subject = Pick<StandingPermissionInput, 'preset' | 'command' | 'tool'>;

/** What a standing permission covers, in a few words. One with no command and no tool is the preset. */
export function PermissionSubject({ permission: { command, tool } }: { permission: Subject }) {
  const term = useTerms();
  if (command) return <Code text={`${command} …`} />;
  return tool ? term('word.wholeTool', { tool: <Code text={tool} /> }) : term('word.everyday');
}
