import { wrap } from 'comlink';
import { FRAME_READY, type FrameCommand, type WorkerApi } from '../../sandbox/messages.ts';
import { type WatchedApi, watched } from '../fitness/watched-api.ts';
import { awakeMs, onTick } from './awake-clock.ts';

const FRAME_TIMEOUT_MS = 20_000;
/**
 * A browser does not report that a frame's process has died, so the frame is pinged. No app runs on
 * the thread that answers, so silence means death.
 */
const DEAD_AFTER_MS = 6000;

export interface SandboxWorker {
  api: WatchedApi;
  /** Carries the worker's notices beside comlink's replies, and so in order with them. */
  port: MessagePort;
  /** Whether its last task was over at once, and left no files to upload. */
  quick?: boolean;
  /**
   * Sends no message when the worker already has this share, which saves one for each tiny task.
   */
  throttle(share: number): Promise<void>;
  terminate(): void;
}

interface Frame {
  element: HTMLIFrameElement;
  ready: Promise<void>;
  /** When the ping that is still unanswered was sent. */
  pingedAtMs?: number;
  /** Whether the last ping was answered before the next was due. */
  responsive: boolean;
  remove(): void;
}

/** The one iframe that holds every worker. */
export class Sandbox {
  readonly #onDeath: () => void;
  #frame?: Frame;
  #nextId = 0;

  /** `onDeath`: the frame has stopped answering, and its workers are gone. */
  constructor(onDeath: () => void) {
    this.#onDeath = onDeath;
  }

  get responsive(): boolean {
    return this.#frame?.responsive ?? true;
  }

  open(): Frame {
    this.#frame ??= this.#add();
    return this.#frame;
  }

  async spawn(): Promise<SandboxWorker> {
    const { element, ready } = this.open();
    await ready;
    const id = this.#nextId++;
    const send = (command: FrameCommand, ports: MessagePort[] = []): void =>
      element.contentWindow?.postMessage(command, '*', ports);
    const { port1, port2 } = new MessageChannel();
    send({ type: 'spawn', id }, [port2]);
    const api = wrap<WorkerApi>(port1);
    let told = 1;
    return {
      api: watched(api),
      port: port1,
      async throttle(share): Promise<void> {
        if (share === told) return;
        told = share;
        await api.throttle(share);
      },
      terminate(): void {
        port1.close();
        send({ type: 'terminate', id });
      },
    };
  }

  /** Ends every worker at once. After `terminate`, Chromium lets a busy one run for 2 s more. */
  close(): void {
    this.#frame?.remove();
    this.#frame = undefined;
  }

  #add(): Frame {
    const element = document.createElement('iframe');
    element.sandbox.add('allow-scripts');
    element.hidden = true;
    element.src = '/sandbox.html';
    const removed = new AbortController();
    const { signal } = removed;
    const giveUpAtMs = awakeMs() + FRAME_TIMEOUT_MS;
    let loaded = false;
    const ready = new Promise<void>((resolve, reject) => {
      const listen = ({ source, data }: MessageEvent): void => {
        if (source !== element.contentWindow || data !== FRAME_READY) return;
        loaded = true;
        frame.pingedAtMs = undefined;
        resolve();
      };
      addEventListener('message', listen, { signal });
      const unwatch = onTick(() => {
        if (loaded) this.#ping(frame);
        else if (awakeMs() > giveUpAtMs) this.close();
      });
      signal.addEventListener('abort', () => {
        unwatch();
        element.remove();
        reject(new Error('The sandbox that runs tasks did not load.'));
      });
    });
    const frame: Frame = { element, ready, responsive: true, remove: () => removed.abort() };
    document.body.append(element);
    return frame;
  }

  #ping(frame: Frame): void {
    frame.responsive = frame.pingedAtMs === undefined;
    if (frame.pingedAtMs === undefined) {
      frame.pingedAtMs = awakeMs();
      frame.element.contentWindow?.postMessage({ type: 'ping' } satisfies FrameCommand, '*');
    } else if (awakeMs() - frame.pingedAtMs > DEAD_AFTER_MS) {
      this.#onDeath();
    }
  }
}
