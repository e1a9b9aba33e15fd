import pTimeout from 'p-timeout';
import type { OwedRests } from '../running/duty.ts';
import { type Database, openDatabase, type Settings } from './database.ts';
import { Note } from './note.ts';

const OPEN_TIMEOUT_MS = 10_000;
const REOPEN_AFTER_MS = 3000;

/** What an embed shows of earlier visits. It opens no database until it is started. */
export type LastVisit = Pick<Settings, 'cores' | 'cpuPercent' | 'memoryMib'> & {
  finished?: number;
};

/**
 * IndexedDB, which the browser may close, empty, fill or refuse at any time. Whoever uses it must
 * be able to carry on from memory.
 */
export class BrowserStore extends EventTarget {
  /** The number of the last session that closed in good order. */
  readonly closedSession: Note<number>;
  /** The volunteer's newest settings, while they are on their way to IndexedDB. */
  readonly pendingSettings: Note<Settings>;
  readonly owedRests: Note<OwedRests>;
  readonly lastVisit: Note<LastVisit>;
  readonly #name: string;
  #connection?: Promise<Database>;
  #opened = false;

  constructor(name = 'tabgrid') {
    super();
    this.#name = name;
    this.closedSession = new Note(`${name}-closed-session`);
    this.pendingSettings = new Note(`${name}-pending-settings`);
    this.owedRests = new Note(`${name}-owed-rests`);
    this.lastVisit = new Note(`${name}-last-visit`);
  }

  removeNotes(): void {
    const notes = [this.closedSession, this.pendingSettings, this.owedRests, this.lastVisit];
    for (const note of notes) note.write(undefined);
  }

  /** `work` may be run twice. Rejects when storage cannot be made to work. */
  async use<T>(work: (database: Database) => Promise<T>): Promise<T> {
    const connection = this.#connect();
    const database = await connection;
    try {
      return await work(database);
    } catch (error) {
      if ((error as Error | null)?.name === 'QuotaExceededError') {
        const hadFiles = (await database.count('fileUses')) > 0;
        await Promise.all([database.clear('files'), database.clear('fileUses')]);
        if (hadFiles) this.dispatchEvent(new Event('cleared'));
      } else if (this.#connection === connection && !isUsable(database)) {
        this.#connection = undefined;
      }
      return work(await this.#connect());
    }
  }

  /** Calls `listener` whenever the database has been opened anew, and so may be empty. */
  onReopen(listener: () => void, signal?: AbortSignal): void {
    this.addEventListener('reopen', listener, { signal });
  }

  /** Calls `listener` whenever the cached files may have gone. */
  onFilesLost(listener: () => void, signal: AbortSignal): void {
    this.onReopen(listener, signal);
    this.addEventListener('cleared', listener, { signal });
  }

  #connect(): Promise<Database> {
    if (this.#connection) return this.#connection;
    const reopen = (): void => {
      if (this.#connection !== connection) return;
      this.#connection = undefined;
      this.#connect();
    };
    const again = this.#opened;
    const connection = pTimeout(openDatabase(this.#name, reopen), {
      milliseconds: OPEN_TIMEOUT_MS,
    });
    connection.then(
      () => again && this.dispatchEvent(new Event('reopen')),
      () => setTimeout(reopen, REOPEN_AFTER_MS),
    );
    this.#opened = true;
    this.#connection = connection;
    return connection;
  }
}

function isUsable(database: Database): boolean {
  try {
    database.transaction('settings');
    return true;
  } catch {
    return false;
  }
}
