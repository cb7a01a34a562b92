import type { EntityClass } from '@mikro-orm/core';
import { Changes } from './changes.ts';
import { Cipher } from './secrets/cipher.ts';
import { identifyAsWriter } from './secrets/derived-keys.ts';
import type { Config } from './config.ts';
import { ChangeFeed } from './database/change-feed.ts';
import { createPool, Database } from './database/database.ts';
import { createOrm, migrate } from './database/orm.ts';
import { PooledSessions } from './database/pooled-sessions.ts';
import { keepingTimes } from './database/sql.ts';
import { openInstallationSecret } from './installation.ts';
import { createLog } from './log.ts';
import { Masking } from './secrets/masking.ts';
import { createMetrics } from './metrics.ts';
import { Outbound } from './outbound/index.ts';
import { Queues } from './queues.ts';
import { RateLimits } from './rate-limits.ts';
import { SafeMode } from './safe-mode.ts';
import { openTracing } from './tracing/tracing.ts';
import { checkRecovered, explainUnwritable } from './write-check.ts';

const SETTINGS_CONNECTIONS = 4;

/** Connects to the database, migrates it, and builds what every feature stands on. */
export async function openPlatform(config: Config, entities: readonly EntityClass<object>[]) {
  const log = createLog(config.logLevel);
  const metrics = createMetrics();
  const changes = new Changes();
  const cipher = new Cipher(config.encryptionKeys);
  const safeMode = new SafeMode(changes, metrics, log);
  const feed = new ChangeFeed(config.databaseUrl, changes, safeMode);
  const keeping = keepingTimes(config.behindPooler);
  // A wait for a place in a busy pooler would be taken for an outage, so the settings' pool takes its places for good.
  const keptConnections = config.behindPooler ? SETTINGS_CONNECTIONS : 0;
  const onConnect = identifyAsWriter(config.encryptionKeys[0]!);
  const sessions = new PooledSessions();
  const orm = await createOrm(config.databaseUrl, entities, keeping, onConnect, sessions);
  const database = new Database(
    orm,
    sessions.watch(createPool(config.databaseUrl, { max: 8, ...keeping }, onConnect)),
    sessions.watch(
      createPool(config.databaseUrl, { max: SETTINGS_CONNECTIONS, min: keptConnections }, onConnect),
    ),
    feed,
    changes,
    safeMode,
    cipher,
  );
  safeMode.checkWritesWith((troubles) => checkRecovered(database, sessions, troubles));
  try {
    await migrate(orm, database.pool);
    const installationSecret = await openInstallationSecret(database, cipher);
    await feed.start();
    await Promise.all(Array.from({ length: keptConnections }, () => database.unguarded.query('select')));
    return {
      config,
      log,
      metrics,
      tracing: await openTracing(config, log),
      changes,
      cipher,
      safeMode,
      database,
      installationSecret,
      masking: new Masking(metrics),
      rateLimits: new RateLimits(database, safeMode),
      outbound: new Outbound(config.privateTargets),
      queues: await Queues.open(config, sessions, log),
    };
  } catch (error) {
    await database.close();
    throw explainUnwritable(error);
  }
}

export type Platform = Awaited<ReturnType<typeof openPlatform>>;
