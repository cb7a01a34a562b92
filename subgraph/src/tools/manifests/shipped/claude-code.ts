import { entriesOf } from './define.ts';

export const claudeCode = {
  name: 'claude-code',
  description: "Claude Code's built-in tools, which it performs itself once its hook has asked the gate.",
  needsConnection: false,
  entries: entriesOf({
    'read.internal': `Read Glob Grep LS LSP NotebookRead TodoRead BashOutput TaskOutput TaskGet TaskList CronList
      ToolSearch Skill SlashCommand EnterPlanMode ExitPlanMode ListMcpResourcesTool ListAgents`,
    'read.external': 'WebFetch WebSearch ReadMcpResourceTool',
    'write.internal': `Write Edit MultiEdit NotebookEdit TodoWrite TaskCreate TaskUpdate EnterWorktree
      KillBash KillShell TaskStop CronDelete`,
    'write.destructive': 'ExitWorktree TeamDelete',
    'message.internal': 'AskUserQuestion SendMessage SubagentHandback PushNotification ReportFindings',
    'publish.external': 'Artifact',
    'machine.run': 'Bash PowerShell Monitor',
    'agent.fanout': 'Agent Task TeamCreate CronCreate ScheduleWakeup RemoteTrigger Workflow',
  }),
};
