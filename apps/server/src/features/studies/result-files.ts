import type { StoredFile } from '@tabgrid/core';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import type { BagRow } from '../../store/working-set.ts';
import { TaskReader } from '../results/task-reader.ts';
import { type Member, safePath } from './zip.ts';

export function storedMember(
  { files }: Backend,
  name: string,
  { hash }: Pick<StoredFile, 'hash'>,
): Member {
  return { name, open: () => files.read(hash) };
}

/** The files of the accepted results, as INDEX/NAME after `prefix`. */
export async function* resultFilesOf(
  backend: Backend,
  bag: BagRow,
  prefix = '',
): AsyncGenerator<Member> {
  for await (const page of new TaskReader(backend, bag).pages(tasksOf(bag.id, 'done'), 0)) {
    for (const { index, files } of page) {
      for (const file of files ?? [])
        yield storedMember(backend, `${prefix}${index}/${safePath(file.name)}`, file);
    }
  }
}
