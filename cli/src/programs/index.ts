export { freePort, isListening, tryPort } from '../ports.ts';
export { condaPrefix, isExecutable, which, type Program } from './program.ts';
export { requireProgram } from './require-program.ts';
export { supervise, type Supervised } from './supervise.ts';
