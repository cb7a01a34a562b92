import { serveTasks } from '../../platform/threads/serve-tasks.ts';
import { parseSettings } from './parse.ts';
import { printSettings } from './print.ts';

const tasks = { parseSettings, printSettings };

export type SettingsFileTasks = typeof tasks;

serveTasks(tasks);
