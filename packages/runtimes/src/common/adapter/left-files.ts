import type { HostedTask } from '@tabgrid/core';

/** Returns the files that a task has left in its working folder, as its result files. */
export async function returnLeftFiles(
  task: Pick<HostedTask, 'saveFile'>,
  files: readonly [name: string, bytes: Uint8Array][],
): Promise<void> {
  for (const [name, bytes] of files) {
    try {
      await task.saveFile(name, bytes);
    } catch (error) {
      const advice =
        'Files left in the working folder are returned, so write scratch files in /tmp.';
      throw new Error(`${(error as Error).message} ${advice}`);
    }
  }
}
