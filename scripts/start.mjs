import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from './setup/build.mjs';
import { install } from './setup/install.mjs';
import { privateCopyOfBuild } from './setup/private-copy.mjs';

install();
build();

// In this process, so that signals reach Handrail itself.
process.argv.splice(2, 0, 'start');
await import(pathToFileURL(join(privateCopyOfBuild(), 'handrail.js')).href);
