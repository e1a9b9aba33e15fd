// Reads an archive that a user has sent. Every fault in it is a refusal.
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { Refusal } from '@tabgrid/core';
import { type Entry, type Options, open, type ZipFile } from 'yauzl';

export class Unzipped {
  readonly name: string;
  readonly #zip: ZipFile;
  readonly #entries: Map<string, Entry>;

  private constructor(name: string, zip: ZipFile, entries: Map<string, Entry>) {
    this.name = name;
    this.#zip = zip;
    this.#entries = entries;
  }

  /** A crate that was unpacked and zipped again may lie in a folder. `landmark` is a file at its top. */
  static async open(name: string, path: string, landmark: string): Promise<Unzipped> {
    const found: Entry[] = [];
    const zip = await promisify<string, Options, ZipFile>(open)(path, { autoClose: false }).catch(
      () => {
        throw new Refusal(
          `${name} is not a zip file, or is cut short. Give the file that "tabgrid archive" wrote.`,
        );
      },
    );
    await new Promise((resolve, reject) => {
      zip
        .on('entry', (entry) => found.push(entry))
        .on('end', resolve)
        .on('error', reject);
    }).catch(({ message }) => {
      zip.close();
      throw new Refusal(`${name} is damaged: ${message}.`);
    });
    const tops = found
      .map(({ fileName }) => fileName)
      .filter((each) => `/${each}`.endsWith(`/${landmark}`));
    const top = (tops.sort((a, b) => a.length - b.length)[0] ?? landmark).slice(
      0,
      -landmark.length,
    );
    const inside = found.filter(({ fileName }) => fileName.startsWith(top));
    return new Unzipped(
      name,
      zip,
      new Map(inside.map((entry) => [entry.fileName.slice(top.length), entry])),
    );
  }

  damaged(fault: string): Refusal {
    return new Refusal(`${this.name} is damaged, or is no archive of a bag: ${fault}.`);
  }

  async *read(path: string, mostBytes: number): AsyncGenerator<Uint8Array> {
    const entry = this.#entries.get(path);
    if (!entry) throw this.damaged(`it lacks ${path}`);
    if (entry.uncompressedSize > mostBytes)
      throw new Refusal(
        `${path} in ${this.name} is larger than this server's limits allow.`,
        'too-large',
      );
    try {
      yield* await promisify<Entry, Readable>(this.#zip.openReadStream.bind(this.#zip))(entry);
    } catch (error) {
      throw this.damaged(`${path} cannot be read (${(error as Error).message})`);
    }
  }

  close(): void {
    this.#zip.close();
  }
}

/** Throws as soon as a line is longer than `mostChars`, before it has filled the memory. */
export async function* linesIn(
  chunks: AsyncIterable<Uint8Array>,
  mostChars: number,
): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let partial = '';
  for await (const chunk of chunks) {
    const [first = '', ...rest] = decoder.decode(chunk, { stream: true }).split('\n');
    const lines = [partial + first, ...rest];
    partial = lines.pop() ?? '';
    if (partial.length > mostChars)
      throw new Refusal(
        "A row of the archive is larger than this server's limits allow.",
        'too-large',
      );
    yield lines.filter((line) => line.trim() !== '');
  }
  if (partial.trim() !== '') yield [partial];
}
