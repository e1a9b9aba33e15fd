// The files that one task writes, across its checkpoints. A resumed task runs the statements before
// its loop again, and `open(name, "w")` among them would empty a saved file. So a statement that
// changed files and ended is repeated on other files than the saved ones.
import type { Change, Disk, DiskImage } from './disk.ts';

/** A statement from before the first checkpoint finds the files of a new task. A later one finds a copy. */
type Replay = 'early' | 'late';

export interface SavedWorkingFiles {
  changes: Change[];
  /** Where each file that is open for writing stands, by its path. */
  offsets: [string, number][];
  replays: [place: string, Replay][];
}

interface Layer {
  image: DiskImage;
  offsets: Map<string, number>;
}

export class WorkingFiles {
  readonly #disk: Disk;
  readonly #given: DiskImage;
  readonly #replays: Map<string, Replay>;
  /** The saved files and those of a new task, each as they were when last in place. */
  readonly #aside: { live?: Layer; early?: Layer } = {};
  #showing: Replay | 'live' = 'live';
  #latest: DiskImage;
  /** The statement in progress, for as long as it has not called `task.checkpoint`. */
  #place?: string;
  #hasCheckpointed = false;

  /** The disk holds the task's data files. */
  constructor(disk: Disk, saved?: SavedWorkingFiles) {
    this.#disk = disk;
    this.#given = disk.image();
    this.#latest = this.#given;
    this.#replays = new Map(saved?.replays);
    if (!saved) return;
    this.#hasCheckpointed = true;
    this.#aside.early = { image: this.#given, offsets: this.#offsets };
    disk.apply(saved.changes, this.#given);
    this.#aside.live = { image: disk.image(), offsets: new Map(saved.offsets) };
    this.#enter(this.#aside.live);
  }

  mark(place: string): void {
    if (this.#disk.changesSince(this.#latest).length > 0) {
      if (this.#place !== undefined && !this.#replays.has(this.#place)) {
        this.#replays.set(this.#place, this.#hasCheckpointed ? 'late' : 'early');
      }
      this.#latest = this.#disk.image();
    }
    this.#place = place;
    this.#show(this.#replays.get(place) ?? 'live');
  }

  atCheckpoint(): void {
    this.#place = undefined;
    this.#hasCheckpointed = true;
    this.#show('live');
  }

  save(): SavedWorkingFiles {
    // A checkpoint holds the whole buffer behind a view.
    const changes = this.#disk
      .changesSince(this.#given)
      .map((change) => ({ ...change, content: change.content?.slice() }));
    return { changes, offsets: [...this.#offsets], replays: [...this.#replays] };
  }

  get #offsets(): Map<string, number> {
    return new Map(this.#disk.writers.map(({ path = '', shared }) => [path, shared.position]));
  }

  #show(wanted: Replay | 'live'): void {
    if (wanted === this.#showing) return;
    if (this.#showing !== 'late') {
      const offsets = new Map([...(this.#aside[this.#showing]?.offsets ?? []), ...this.#offsets]);
      this.#aside[this.#showing] = { image: this.#disk.image(), offsets };
    }
    this.#showing = wanted;
    this.#enter(this.#aside[wanted === 'early' ? 'early' : 'live'] as Layer);
  }

  /** A file that is open stays open, and is now the layer's file of that name. */
  #enter({ image, offsets }: Layer): void {
    this.#disk.restore(image);
    this.#latest = image;
    for (const stream of this.#disk.writers) {
      const path = stream.path ?? '';
      stream.node = image.get(path)?.node ?? stream.node;
      stream.shared.position = offsets.get(path) ?? stream.shared.position;
    }
  }
}
