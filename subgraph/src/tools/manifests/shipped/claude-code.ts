import { entriesOf } from './define.ts';

export const claudeCode = {
  name: 'claude-code',
  description: "Claude Code's built-in tools, which it performs itself once its hook has asked the gate.",
  needsConnection: false,
  entries: entriesOf(
    {
      'read.internal': `Read Glob Grep LS LSP NotebookRead TodoRead BashOutput TaskOutput TaskGet TaskList CronList
      ToolSearch EnterPlanMode ExitPlanMode ListMcpResourcesTool ListAgents`,
      'read.external': 'WebFetch WebSearch ReadMcpResourceTool',
      'write.internal': `Write Edit MultiEdit NotebookEdit TodoWrite TaskCreate TaskUpdate EnterWorktree
      KillBash KillShell TaskStop CronDelete`,
      'write.destructive': 'ExitWorktree TeamDelete',
      'message.internal': 'AskUserQuestion SendMessage SubagentHandback PushNotification ReportFindings',
      'publish.external': 'Artifact',
      // A skill or a slash command can run shell commands of its own as it is loaded.
      'machine.run': 'Bash PowerShell Monitor Skill SlashCommand',
      'agent.fanout': 'Agent Task TeamCreate CronCreate ScheduleWakeup RemoteTrigger Workflow',
    },
    {
      Bash: { shell: 'command' },
      Monitor: { shell: 'command' },
      PowerShell: { powershell: 'command' },
      Read: { reads: ['file_path'] },
      Grep: { reads: ['path', 'glob'] },
      LSP: { reads: ['filePath'] },
      NotebookRead: { reads: ['notebook_path'] },
      Write: { writes: ['file_path'] },
      Edit: { writes: ['file_path'] },
      MultiEdit: { writes: ['file_path'] },
      NotebookEdit: { writes: ['notebook_path'] },
    },
  ),
};
