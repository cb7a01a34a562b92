import type { Platform } from '../../platform/platform.ts';
import type { ConnectionKind } from '../connections/connection-kind.ts';
import { ConnectionKinds } from '../connections/connection-kinds.ts';
import * as exported from './index.ts';
import type { ServerEntry } from './mcp/servers-file.ts';

interface KindClass {
  /** The resolver of the kind's own mutations and settings. */
  resolver: new () => object;
  new (platform: Platform, operatorServers: ServerEntry[]): ConnectionKind;
}

const KINDS = Object.entries<KindClass>(exported);

export const KIND_NAMES = KINDS.map(([name]) => name);
export const KIND_RESOLVERS = KINDS.map(([, { resolver }]) => resolver);

export const createKinds = (platform: Platform, operatorServers: ServerEntry[]): ConnectionKinds =>
  new ConnectionKinds(
    platform,
    new Map(KINDS.map(([name, Kind]) => [name, new Kind(platform, operatorServers)])),
  );
