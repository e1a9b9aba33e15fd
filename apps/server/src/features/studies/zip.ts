import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export interface Member {
  name: string;
  /** Called when the member's turn has come, so that only one is open at a time. */
  open():
    | Promise<AsyncIterable<Uint8Array | string>>
    | AsyncIterable<Uint8Array | string>
    | string[];
}

/** A user's file name as a path that stays inside its folder on any system. */
export function safePath(name: string): string {
  const parts = name.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  return parts.map((part) => (part === '..' ? '_up' : part.replaceAll(':', '_'))).join('/') || '_';
}

/** Streams a zip. If a member fails, the stream breaks off, and so has no directory at its end. */
export function zipOf(members: AsyncIterable<Member>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on('error', (error) => output.destroy(error));
  async function fill(): Promise<void> {
    for await (const { name, open } of members) {
      if (output.destroyed) return;
      const source = Readable.from(await open(), { objectMode: false });
      const stop = (): void => void source.destroy();
      output.once('close', stop);
      zip.addReadStream(source, name);
      await finished(source).finally(() => output.off('close', stop));
    }
    zip.end();
  }
  fill().catch((error) => output.destroy(error));
  return output;
}
