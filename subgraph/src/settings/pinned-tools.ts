import { compileClassifier, type ToolEntry } from '../policy/classification.ts';

export interface StoredPin {
  connectionId: string;
  name: string;
  sourceName: string;
  acceptedDigest: string | null;
  /** Its server offers it as it was accepted. */
  callable: boolean;
}

export interface StoredManifest {
  connectionId: string | null;
  entries: ToolEntry[];
}

/** A connection's manifest uses the server's own names, and reaches no tool of another connection. */
export function manifestEntries(manifests: StoredManifest[], pins: StoredPin[]): ToolEntry[] {
  return manifests.flatMap(({ connectionId, entries }) => {
    if (connectionId === null) return entries;
    const classify = compileClassifier({ builtIn: [], owner: [], manifests: entries });
    return pins.flatMap((pin) => {
      const found = pin.connectionId === connectionId ? classify(pin.sourceName) : null;
      if (!found) return [];
      const allRoles = found.roles.length > 0 ? found.roles : [null];
      return found.categories.flatMap((category) =>
        allRoles.map((roles) => ({ pattern: pin.name, category, cost: found.cost, roles })),
      );
    });
  });
}
