// The files that one task writes, across its checkpoints. A resumed task runs the statements before
// its loop again, and `open(name, "w")` among them would empty a saved file. So a statement that
// changed files and ended is repeated on other files than the saved ones.
import type { Change, Disk, DiskImage } from './disk.ts';

/** A statement from before the first checkpoint finds the files of a new task. A later one finds a copy. */
type Replay = 'early' | 'late';

/** A file that is open for writing. Its `bytes` are here if it has no name, as a temporary one has not. */
interface OpenFile {
  offset: number;
  bytes?: Uint8Array;
}

export interface SavedWorkingFiles {
  changes: Change[];
  open: [path: string, OpenFile][];
  /** The statement that was in progress. */
  place?: string;
  replays: [place: string, Replay][];
}

interface Layer {
  image: DiskImage;
  open: Map<string, OpenFile>;
}

export class WorkingFiles {
  readonly #disk: Disk;
  readonly #startMs: number;
  readonly #given: DiskImage;
  #replays: Map<string, Replay>;
  /** The saved files and those of a new task, each as they were when last in place. */
  readonly #aside: { live?: Layer; early?: Layer } = {};
  #showing: Replay | 'live' = 'live';
  readonly #saved?: Layer & Pick<SavedWorkingFiles, 'place' | 'replays'>;
  /** The statements that read each path, until the first checkpoint. */
  readonly #readers = new Map<string, string[]>();
  #latest: DiskImage;
  #place?: string;
  /** Whether the statement in progress has yet to call `task.checkpoint`. */
  #isPlain = false;
  #hasCheckpointed = false;

  /** The disk holds the task's data files. */
  constructor(disk: Disk, startMs: number, saved?: SavedWorkingFiles) {
    this.#startMs = startMs;
    this.#disk = disk;
    this.#given = disk.image();
    this.#latest = this.#given;
    this.#replays = new Map(saved?.replays);
    if (!saved) return;
    this.#hasCheckpointed = true;
    this.#aside.early = { image: this.#given, open: this.#open };
    disk.apply(saved.changes, this.#given);
    this.#saved = {
      image: disk.image(),
      open: new Map(saved.open),
      place: saved.place,
      replays: saved.replays,
    };
    this.#aside.live = this.#saved;
    this.#enter(this.#saved);
  }

  mark(place: string): void {
    const changes = this.#disk.changesSince(this.#latest);
    if (this.#place && this.#isPlain) this.#noteEnded(this.#place, changes);
    if (changes.length > 0) this.#latest = this.#disk.image();
    this.#disk.reads.clear();
    this.#place = place;
    this.#isPlain = true;
    this.#show(this.#replays.get(place) ?? 'live');
    // This also undoes an app's own rebuilding of its files from its state.
    if (place !== this.#saved?.place) return;
    this.#enter(this.#saved);
    // What only a resumed run has done on its way here must not get into the next state.
    this.#replays = new Map(this.#saved.replays);
  }

  atCheckpoint(): void {
    this.#isPlain = false;
    this.#hasCheckpointed = true;
    this.#show('live');
  }

  save(): SavedWorkingFiles {
    // A checkpoint holds the whole buffer behind a view.
    const found = this.#disk.changesSince(this.#given);
    // Stamps depend on where the task was resumed. Only the files' order is kept, before any later write.
    const stamps = found.flatMap(({ content, mtime = 0 }) =>
      ArrayBuffer.isView(content) ? mtime : [],
    );
    const ages = new Map(
      [...new Set(stamps)].sort((a, b) => b - a).map((stamp, at) => [stamp, at + 1]),
    );
    const changes = found.map(({ content, mtime = 0, ...change }) => {
      const age = ArrayBuffer.isView(content) ? (ages.get(mtime) ?? 0) : 0;
      return { ...change, mtime: this.#startMs - age, content: content?.slice() };
    });
    return { changes, open: [...this.#open], place: this.#place, replays: [...this.#replays] };
  }

  /** The files under `folder` that the task has made or changed, by their names in it. */
  leftIn(folder: string): [string, Uint8Array][] {
    this.#show('live');
    return this.#disk.changesSince(this.#given).flatMap(({ path, content }) => {
      if (!path.startsWith(`${folder}/`) || !ArrayBuffer.isView(content)) return [];
      return [[path.slice(folder.length + 1), content]];
    });
  }

  #noteEnded(place: string, changes: readonly Change[]): void {
    if (changes.length > 0 && !this.#replays.has(place)) {
      this.#replays.set(place, this.#hasCheckpointed ? 'late' : 'early');
    }
    if (this.#hasCheckpointed) return;
    // A statement that read a template must find it again as it was before it was filled in.
    for (const { path } of changes) {
      for (const reader of this.#readers.get(path) ?? []) this.#replays.set(reader, 'early');
    }
    for (const path of this.#disk.reads) {
      this.#readers.set(path, [...(this.#readers.get(path) ?? []), place]);
    }
  }

  get #open(): Map<string, OpenFile> {
    const entries = this.#disk.writers.map(({ path = '', node, shared }): [string, OpenFile] => {
      const unnamed = !this.#disk.isNamed(node) && (node.contents as Uint8Array);
      return [
        path,
        { offset: shared.position, ...(unnamed && { bytes: unnamed.slice(0, node.usedBytes) }) },
      ];
    });
    return new Map(entries);
  }

  #show(wanted: Replay | 'live'): void {
    if (wanted === this.#showing) return;
    if (this.#showing !== 'late') {
      const open = new Map([...(this.#aside[this.#showing]?.open ?? []), ...this.#open]);
      this.#aside[this.#showing] = { image: this.#disk.image(), open };
    }
    this.#showing = wanted;
    this.#enter(this.#aside[wanted === 'early' ? 'early' : 'live'] as Layer);
  }

  /** A file that is open stays open, and is now the layer's file of that name. */
  #enter({ image, open }: Layer): void {
    const writers = this.#disk.writers.map((stream) => ({ stream, id: stream.node.id }));
    this.#disk.restore(image);
    this.#latest = image;
    for (const { stream, id } of writers) {
      const { path = '', node } = stream;
      const { offset = stream.shared.position, bytes } = open.get(path) ?? {};
      stream.shared.position = offset;
      if (bytes) Object.assign(node, { contents: bytes.slice(), usedBytes: bytes.length });
      // SQLite stops writing to a file whose inode has changed.
      else stream.node = Object.assign(image.get(path)?.node ?? node, { id });
    }
  }
}
