import { lstat, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { type Language, starterFor } from '../starters.ts';
import { say } from '../terminal.ts';

const all = new Intl.ListFormat('en-GB');

export async function init(folder: string, { lang }: { lang: Language }): Promise<void> {
  const { files, guide } = await starterFor(lang);
  const where = folder === '.' ? 'This folder' : folder;
  const taken: string[] = [];
  for (const name of files.keys()) {
    if (await lstat(join(folder, name)).catch(() => false)) taken.push(name);
  }
  if (taken.length > 0) {
    throw new Refusal(
      `${where} already has ${all.format(taken)}, so nothing was written. ` +
        `Name a new folder: tabgrid init FOLDER --lang ${lang}`,
    );
  }
  for (const [name, text] of files) {
    const path = join(folder, name);
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text, { flag: 'wx' });
    } catch (error) {
      throw new Refusal(`Cannot write ${path}: ${(error as Error).message}.`);
    }
  }
  say(`Wrote ${all.format(files.keys())}${folder === '.' ? '' : ` in ${folder}. Go there`}.\n`);
  say(guide.join('\n'));
}
