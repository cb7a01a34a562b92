// What the command line needs to filter and check an export. None of it loads the server.
export {
  digestOf,
  hasValidSignature,
  INSTALLATION_CHAIN,
  type Checkpoint,
  type Entry,
  type Line,
  type Omitted,
} from './lines.ts';
export { problem, type Findings } from './problems.ts';
export { ChainVerifier } from './verifier.ts';
