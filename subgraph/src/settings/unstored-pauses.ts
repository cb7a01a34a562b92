import type { PauseScope } from '../policy/settings.ts';
import type { ActivePause } from './pause.entity.ts';
import type { PauseKey } from './pause.store.ts';
import type { Snapshot } from './snapshot.ts';

export type UnstoredPause = Omit<ActivePause, 'id'>;

export const nameOfKey = ({ workspaceId, scope, scopeId }: PauseKey) => `${workspaceId} ${scope} ${scopeId}`;

/** The pauses that this process has accepted and the database has not. They hold here until they are stored. */
export class UnstoredPauses {
  readonly #pauses = new Map<string, UnstoredPause>();

  find(key: PauseKey): UnstoredPause | undefined {
    return this.#pauses.get(nameOfKey(key));
  }

  /** Pausing twice keeps the first. */
  add(pause: UnstoredPause): void {
    if (!this.find(pause)) this.#pauses.set(nameOfKey(pause), pause);
  }

  delete(key: PauseKey): void {
    this.#pauses.delete(nameOfKey(key));
  }

  all(): UnstoredPause[] {
    return [...this.#pauses.values()];
  }

  covering(workspaceId: string | null): UnstoredPause[] {
    return this.all().filter((pause) => pause.workspaceId === null || pause.workspaceId === workspaceId);
  }

  /** The settings as they will be once these pauses are stored, together with any `earlier` ones. */
  over<Settings extends Snapshot>(settings: Settings, earlier: UnstoredPause[] = []): Settings {
    const pauses = [...earlier, ...this.covering(settings.workspaceId)];
    if (pauses.length === 0) return settings;
    const idsOf = (scope: PauseScope) =>
      pauses.filter((pause) => pause.scope === scope).map(({ scopeId }) => scopeId ?? '');
    const joined = (scope: keyof Snapshot['paused']) => new Set([...settings.paused[scope], ...idsOf(scope)]);
    return {
      ...settings,
      platformStopped: settings.platformStopped || idsOf('PLATFORM').length > 0,
      workspacePaused: settings.workspacePaused || idsOf('WORKSPACE').length > 0,
      paused: { AGENT: joined('AGENT'), MISSION: joined('MISSION'), RUN: joined('RUN') },
    };
  }
}
