import { writeFileSync } from 'node:fs';
import { FOLDER, generatedFiles } from './files.ts';

for (const [name, text] of Object.entries(await generatedFiles())) {
  writeFileSync(new URL(name, FOLDER), text);
}
