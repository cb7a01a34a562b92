import type { Access, Effect, TouchedPath } from './parts.ts';
import type { Places } from './places.ts';
import { administers, destroys, exposes, unusual } from './program.ts';
import { isStartupFile, sensitivityOf } from './sensitive-paths.ts';

const VERBS: Record<Access, string> = {
  list: 'looks',
  read: 'reads',
  search: 'reads',
  run: 'runs',
  write: 'writes',
  move: 'moves',
  remove: 'removes',
  mention: 'is given',
};

const CODE_FILE = /\.(?:[cm]?[jt]sx?|py|rb|sh|go|rs|c|cc|cpp|java|so|jar|mk|gradle)(?:$|:)/;

/** Devices that hold nothing, and so are no path at all. */
export const isStandardDevice = (path: string): boolean =>
  /^\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+)$/.test(path);

export const isChange = (access: Access): boolean =>
  access === 'write' || access === 'move' || access === 'remove';

function accessEffect({ path, glob, access, place }: TouchedPath, places: Places): Effect | null {
  if (access === 'list' && (place === 'project' || place === 'build')) return null;
  const verb = access === 'list' ? 'looks at' : VERBS[access];
  const sensitivity = sensitivityOf(path, glob);
  if (sensitivity && (sensitivity.secret || isChange(access))) return exposes(`${verb} ${sensitivity.noun}`);
  const takesAll = access === 'search' || access === 'move' || access === 'remove';
  if (takesAll && place === 'outside' && places.holdsLogins(path))
    return exposes(`${verb} a folder that holds logins`);
  const takesWorkflows = (access === 'move' || access === 'remove') && /(?:^|\/)\.github$/i.test(path);
  return takesWorkflows ? exposes(`${verb} a CI workflow`) : null;
}

function placeEffect({ path, access, place }: TouchedPath, places: Places): Effect | null {
  const changes = isChange(access);
  if (changes && isStartupFile(path) && !(places.hasContext && place === 'project'))
    return administers('changes what runs when a shell starts');
  if (place === 'project' || place === 'build') return null;
  // A program that is given a file of code may run it.
  const mayRun = access === 'run' || (access === 'mention' && CODE_FILE.test(path));
  if (place === 'temporary' && !mayRun && (access === 'write' || !changes || !places.isTemporaryRoot(path)))
    return null;
  if (place === 'unknown')
    return unusual(`${access === 'list' ? 'looks at' : VERBS[access]} a path that cannot be placed`);
  const where = place === 'remote' ? 'on another machine' : 'outside the project';
  if (changes) return administers(`${access === 'write' ? 'writes' : `${VERBS[access]} files`} ${where}`);
  if (access === 'run')
    return unusual(`runs a program from ${place === 'remote' ? 'another machine' : where}`);
  return unusual(`${VERBS[access]}${access === 'mention' ? ' a path' : ''} ${where}`);
}

function lossEffect({ path, access, place }: TouchedPath, places: Places): Effect | null {
  if (access === 'remove') {
    const disposable = place === 'build' || (place === 'temporary' && !places.isTemporaryRoot(path));
    return disposable ? null : destroys('removes files');
  }
  if (!isChange(access)) return null;
  if (/^\/dev\/(?:[shv]d|xvd|nvme|r?disk|mmcblk|mapper)/.test(path)) return destroys('overwrites a disk');
  return /(?:^|\/)\.git\/(?!hooks|config|info)/i.test(path) ? destroys("changes git's own records") : null;
}

/** What it means to touch a path. Touching it is everyday if this is empty. */
export const effectsOfPath = (touched: TouchedPath, places: Places): Effect[] =>
  [lossEffect(touched, places), accessEffect(touched, places), placeEffect(touched, places)].filter(
    (effect) => effect !== null,
  );
