import { entriesOf } from './define.ts';

export const claudeCode = {
  name: 'claude-code',
  description: "Claude Code's built-in tools, which it performs itself once its hook has asked the gate.",
  needsConnection: false,
  entries: entriesOf(
    {
      'read.internal': `Read Glob Grep LS LSP NotebookRead TodoRead BashOutput TaskOutput TaskGet TaskList CronList
      ToolSearch EnterPlanMode ExitPlanMode ListMcpResourcesTool ListAgents RefreshMcpTools
      ReadNotifications`,
      'read.external': 'WebFetch WebSearch ReadMcpResourceTool ReadMcpResourceDirTool',
      'write.internal': `Write Edit MultiEdit NotebookEdit TodoWrite TaskCreate TaskUpdate EnterWorktree
      KillBash KillShell TaskStop CronDelete`,
      // Projects also replaces and deletes a project's documents.
      'write.destructive': 'ExitWorktree TeamDelete Projects',
      'message.internal': `AskUserQuestion SendMessage SubagentHandback PushNotification ReportFindings
      ProposeSkills ShowOnboardingRolePicker OfferChromeSetup`,
      'publish.external': 'Artifact',
      // A skill or a slash command can run shell commands of its own as it is loaded.
      'machine.run': 'Bash PowerShell Monitor Skill SlashCommand',
      // A goal keeps the agent working until it is met, and can be set without a dialog.
      'agent.fanout': 'Agent Task TeamCreate CronCreate ScheduleWakeup RemoteTrigger Workflow ProposeGoal',
    },
    {
      Bash: { shell: 'command' },
      Monitor: { shell: 'command' },
      PowerShell: { powershell: 'command' },
      Read: { reads: ['file_path'] },
      Grep: { reads: ['path', 'glob'], search: 'pattern' },
      Glob: { reads: ['path'] },
      LS: { reads: ['path'] },
      LSP: { reads: ['filePath'] },
      NotebookRead: { reads: ['notebook_path'] },
      Artifact: { reads: ['file_path', 'file_paths'] },
      Projects: { reads: ['local_path'] },
      Write: { writes: ['file_path'] },
      Edit: { writes: ['file_path'] },
      MultiEdit: { writes: ['file_path'] },
      NotebookEdit: { writes: ['notebook_path'] },
    },
  ),
};
