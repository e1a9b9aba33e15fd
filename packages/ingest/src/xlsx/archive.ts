import { type Limits, Refusal } from '@tabgrid/core';
import { SaxesParser } from 'saxes';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { type InputFile, sourceCharsLimit, tooLarge } from '../task-input.ts';

/** Element names come without their namespace prefix. */
export interface XmlVisitor {
  open(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
}

const MAX_PARTS = 10_000;
const MAX_DEPTH = 100;
/** The highest compression ratio that is accepted. A real sheet's is about 10, and a zip bomb's far more. */
const MAX_PACKING = 300;
const SMALL_PART_BYTES = 16 * 1024 * 1024;
/** A part that is held in memory may be as large as `fileBytes` divided by this. */
const HELD_SHARE = 8;

/** A workbook's zip file, whose XML parts are streamed under bounds. */
export class Archive {
  readonly #name: string;
  readonly #zip: ZipFile;
  readonly #limits: Limits;
  readonly #parts = new Map<string, Entry>();

  private constructor(name: string, zip: ZipFile, limits: Limits) {
    this.#name = name;
    this.#zip = zip;
    this.#limits = limits;
  }

  static async open({ name, path }: InputFile, limits: Limits): Promise<Archive> {
    let zip: ZipFile | undefined;
    try {
      zip = await openPromise(path, { autoClose: false });
      if (zip.entryCount > MAX_PARTS) throw unreadable(name);
      const archive = new Archive(name, zip, limits);
      let totalBytes = 0;
      for await (const entry of zip.eachEntry()) {
        const { fileName, compressedSize, uncompressedSize } = entry;
        totalBytes += uncompressedSize;
        if (totalBytes > limits.fileBytes) {
          throw Refusal.overLimit(`${name}: its unpacked size`, 'fileBytes', limits.fileBytes);
        }
        if (uncompressedSize > Math.max(SMALL_PART_BYTES, compressedSize * MAX_PACKING)) {
          const fault = `unpacks to over ${MAX_PACKING} times its size`;
          throw new Refusal(`${name} ${fault}. Save it as CSV.`, 'too-large');
        }
        archive.#parts.set(fileName.toLowerCase(), entry);
      }
      return archive;
    } catch (error) {
      zip?.close();
      throw explain(error, name);
    }
  }

  /** Visits a part whose content the visitor keeps. */
  async load(path: string, visitor: XmlVisitor): Promise<void> {
    const { fileBytes } = this.#limits;
    if (this.#part(path).uncompressedSize * HELD_SHARE > fileBytes) {
      const what = `${this.#name}: ${HELD_SHARE} times the size of its text (CSV has no such bound)`;
      throw Refusal.overLimit(what, 'fileBytes', fileBytes);
    }
    for await (const _ of this.stream(path, visitor));
  }

  /** Visits a part, pausing after each piece. */
  async *stream(path: string, visitor: XmlVisitor): AsyncGenerator<void> {
    const parser = new SaxesParser({ position: false });
    const local = (name: string): string => name.slice(name.indexOf(':') + 1);
    // The bound on pending text covers a whole row or string, however finely it is cut up.
    let [depth, itemDepth, pendingChars] = [0, 0, 0];
    parser.on('opentag', ({ name, attributes }) => {
      if (++depth > MAX_DEPTH) throw unreadable(this.#name);
      const element = local(name);
      if (element === 'row' || element === 'si') itemDepth ||= depth;
      visitor.open(element, attributes as Record<string, string>);
    });
    parser.on('closetag', ({ name }) => {
      depth--;
      const element = local(name);
      if (depth < itemDepth) itemDepth = 0;
      if (itemDepth === 0) pendingChars = 0;
      visitor.close?.(element);
    });
    parser.on('text', (text) => visitor.text?.(text));
    parser.on('cdata', (text) => visitor.text?.(text));
    try {
      const stream = await this.#zip.openReadStreamPromise(this.#part(path));
      for await (const text of stream.setEncoding('utf8')) {
        pendingChars += text.length;
        parser.write(text);
        if (pendingChars > sourceCharsLimit(this.#limits)) throw tooLarge(this.#name, this.#limits);
        yield;
      }
      parser.close();
    } catch (error) {
      throw explain(error, this.#name);
    }
  }

  close(): void {
    this.#zip.close();
  }

  #part(path: string): Entry {
    const entry = this.#parts.get(path.toLowerCase());
    if (!entry) throw unreadable(this.#name);
    return entry;
  }
}

function unreadable(name: string): Refusal {
  return new Refusal(
    `${name} is not a readable XLSX workbook: it is damaged, has a password or is in another ` +
      'format. Save it again as .xlsx or .csv.',
  );
}

/** A failure of the server's own disk is not the user's to fix. */
function explain(error: unknown, name: string): unknown {
  const isSystemError = error instanceof Error && 'syscall' in error;
  return error instanceof Refusal || isSystemError ? error : unreadable(name);
}
