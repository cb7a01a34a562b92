import { writeFile } from 'node:fs/promises';
import { SCHEMAS } from './schemas.ts';

for (const { file, text } of SCHEMAS) await writeFile(file, text);
