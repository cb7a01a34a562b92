#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { auditCommand } from './commands/audit.ts';
import { backupCommand, restoreCommand, upgradeDatabaseCommand } from './commands/backup.ts';
import { configCommand } from './commands/config.ts';
import { connectCommand, disconnectCommand, doctorCommand } from './commands/connect.ts';
import { hookCommand } from './commands/hook.ts';
import { mcpCommand } from './commands/mcp.ts';
import { recoverCommand } from './commands/recover.ts';
import { askCommand, completeCommand, explainCommand } from './commands/ask.ts';
import {
  approveCommand,
  pauseCommand,
  rejectCommand,
  resumeCommand,
  setRungCommand,
} from './commands/hand-over.ts';
import { heldCommand, ladderCommand, refusalsCommand, statusCommand } from './commands/reads.ts';
import { migrateCommand, serveCommand, workerCommand } from './commands/roles.ts';
import { startCommand } from './commands/start.ts';
import { surfacesCommand } from './commands/surfaces.ts';

await new Command('handrail')
  .description(manifest.description)
  .version(manifest.version)
  // Otherwise a -V among the arguments of `ask` would print the version and exit 0.
  .enablePositionalOptions()
  .addCommand(startCommand)
  .addCommand(serveCommand)
  .addCommand(workerCommand)
  .addCommand(migrateCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(upgradeDatabaseCommand)
  .addCommand(recoverCommand)
  .addCommand(connectCommand)
  .addCommand(disconnectCommand)
  .addCommand(doctorCommand)
  .addCommand(mcpCommand)
  .addCommand(statusCommand)
  .addCommand(ladderCommand)
  .addCommand(heldCommand)
  .addCommand(refusalsCommand)
  .addCommand(auditCommand)
  .addCommand(askCommand)
  .addCommand(explainCommand)
  .addCommand(completeCommand)
  .addCommand(approveCommand)
  .addCommand(rejectCommand)
  .addCommand(pauseCommand)
  .addCommand(resumeCommand)
  .addCommand(setRungCommand)
  .addCommand(configCommand)
  .addCommand(surfacesCommand)
  .addCommand(hookCommand)
  .parseAsync();
