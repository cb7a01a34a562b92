import { administers, EVERYDAY, exposes, steers, type Does, type Use } from '../../program.ts';
import { RUNS_PROGRAM } from './effects.ts';

const HARMLESS_SETTING =
  /^(?:user\.(?:name|email)|color\.|advice\.|log\.|status\.|column\.|init\.defaultbranch|pull\.(?:rebase|ff)|commit\.gpgsign|diff\.(?:renames|algorithm|noprefix)|core\.(?:quotepath|autocrlf|filemode|ignorecase|eol)|core\.(?:pager|editor)=(?:cat|true|:|)$)/i;
const ACCESS_SETTING =
  /^(?:core\.(?:hookspath|sshcommand|fsmonitor|askpass)|credential|include|url\.|http\.)/i;

function judgeSetting(setting: string): Does {
  if (HARMLESS_SETTING.test(setting)) return EVERYDAY;
  return ACCESS_SETTING.test(setting)
    ? exposes('changes the hooks or logins that git uses')
    : steers('changes a setting that can make git run other programs');
}

/** Git reads `-c` before any subcommand, so every subcommand is judged with it. */
export function judgeGitSettings(use: Use): void {
  for (const { text, hidden } of use.values('--config-env')) {
    const does = hidden ? RUNS_PROGRAM : judgeSetting(text);
    if (typeof does === 'object' && 'summary' in does) use.add(does);
    const command = /^alias\.[^=]+=(.*)$/is.exec(text)?.[1];
    if (command) use.shell({ text: command.startsWith('!') ? command.slice(1) : `git ${command}` });
  }
}

export function config(use: Use): Does {
  const words = use.operands.map(({ text }) => text);
  const verb =
    /^(?:get|list|set|unset|edit|(?:rename|remove)-section)$/.test(words[0] ?? '') && words.shift();
  const changes = verb
    ? verb !== 'get' && verb !== 'list'
    : use.has('--unset', '--unset-all', '--edit', '--remove-section') ||
      (words.length > 1 && !use.has('--get', '--get-all', '--get-regexp'));
  if (!changes) return EVERYDAY;
  if (use.has('--global', '--system')) use.add(administers("changes git's settings outside the project"));
  return judgeSetting(words.join('='));
}
