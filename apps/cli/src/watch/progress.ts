import type { Client } from '@tabgrid/client/connection';
import type { BagStatus } from '@tabgrid/core';
import { Presets, SingleBar } from 'cli-progress';
import { progressOf } from '../bag-text.ts';
import { noticeText } from '../notices.ts';
import { say } from '../terminal.ts';

const LINE_EVERY_MS = 10_000;

/** A bag's progress on stderr: a bar on a terminal, and a line now and then anywhere else. */
export class Progress {
  readonly #bar = new SingleBar(
    { format: '{bar} {text}', barsize: 20, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  readonly #noticed = new Set<string>();
  readonly #client: Client;
  #barShown = false;
  #verdict = { said: '', atMs: 0 };
  #last = { text: '', atMs: 0 };

  constructor(client: Client) {
    this.#client = client;
  }

  show(bag: BagStatus): void {
    this.#tell(bag);
    const text = `${progressOf(bag)}${bag.state === 'paused' ? ', paused' : ''}`;
    if (process.stderr.isTTY) {
      if (this.#barShown) this.#bar.update(bag.progress, { text });
      else this.#bar.start(1, bag.progress, { text });
      this.#barShown = true;
    } else if (text !== this.#last.text && Date.now() - this.#last.atMs >= LINE_EVERY_MS) {
      say(text);
      this.#last = { text, atMs: Date.now() };
    }
  }

  /** Says each kind of notice once: its message may hold counts that keep changing. */
  #tell(bag: BagStatus): void {
    // A deadline's verdict is said whenever it changes, but not so often that a close call floods.
    const verdict = bag.feasibility?.verdict;
    if (verdict !== this.#verdict.said && Date.now() - this.#verdict.atMs >= LINE_EVERY_MS) {
      this.#noticed.delete(`deadline-${verdict}`);
    }
    if (verdict && !this.#noticed.has(`deadline-${verdict}`))
      this.#verdict = { said: verdict, atMs: Date.now() };
    for (const notice of bag.notices) {
      if (!this.#noticed.has(notice.kind)) this.say(noticeText(this.#client, bag, notice));
      this.#noticed.add(notice.kind);
    }
  }

  say(text: string): void {
    this.clear();
    say(text);
  }

  /** Makes way for other text, until the next `show`. */
  clear(): void {
    if (this.#barShown) this.#bar.stop();
    this.#barShown = false;
  }
}
