import type { Program } from '../program.ts';
import { AGENTS } from './agents.ts';
import { ARCHIVES } from './archives.ts';
import { BUILDS } from './builds.ts';
import { CLOUDS } from './clouds.ts';
import { CLUSTERS } from './clusters.ts';
import { CONTAINERS } from './containers.ts';
import { DATABASES } from './databases.ts';
import { FILES } from './files.ts';
import { FORGES } from './forges.ts';
import { GIT } from './git/index.ts';
import { GO } from './go.ts';
import { INFRASTRUCTURE } from './infrastructure.ts';
import { INTERPRETERS } from './interpreters.ts';
import { JAVA } from './java.ts';
import { JAVASCRIPT_TOOLS } from './javascript-tools.ts';
import { JAVASCRIPT } from './javascript.ts';
import { LISTINGS } from './listings.ts';
import { NETWORK } from './network.ts';
import { PYTHON } from './python.ts';
import { RUBY } from './ruby.ts';
import { RUST } from './rust.ts';
import { SEARCHES } from './searches.ts';
import { SHELL } from './shell.ts';
import { SYSTEM } from './system.ts';
import { TEXT } from './text.ts';

/** Every program that reading knows. A name belongs to one entry alone. */
export const PROGRAMS: readonly Program[] = [
  AGENTS,
  ARCHIVES,
  BUILDS,
  CLOUDS,
  CLUSTERS,
  CONTAINERS,
  DATABASES,
  FILES,
  FORGES,
  GIT,
  GO,
  INFRASTRUCTURE,
  INTERPRETERS,
  JAVA,
  JAVASCRIPT_TOOLS,
  JAVASCRIPT,
  LISTINGS,
  NETWORK,
  PYTHON,
  RUBY,
  RUST,
  SEARCHES,
  SHELL,
  SYSTEM,
  TEXT,
].flat();
