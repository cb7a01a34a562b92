import { expect, test } from 'vitest';
import { loadConfig } from './config.ts';

test('an installation runs with the default intervals', () => {
  const env = {
    DATABASE_URL: 'postgres://',
    HANDRAIL_ENCRYPTION_KEY: Buffer.alloc(32, 7).toString('base64'),
  };
  expect(loadConfig(env).intervals).toEqual({
    recoveryMs: 10_000,
    heartbeatMs: 2000,
    silentProcessMs: 10_000,
    latePausesMs: 5000,
    receiptDeadlineMs: 5000,
    recentToolsMs: 5000,
    sealMs: 2000,
    releaseWindowMs: 10_500,
    notificationGatherMs: 1000,
    notificationCatchUpMs: 10_000,
  });
});
