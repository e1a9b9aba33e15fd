import { type Remote, wrap } from 'comlink';
import { FRAME_READY, type FrameCommand, type WorkerApi } from '../../sandbox/messages.ts';

const FRAME_TIMEOUT_MS = 20_000;

export interface SandboxWorker {
  api: Remote<WorkerApi>;
  /** Carries the worker's notices beside comlink's replies, and so in order with them. */
  port: MessagePort;
  terminate(): void;
}

/** The one iframe that holds every worker. It is added when the first is needed. */
export class Sandbox {
  #frame?: { element: HTMLIFrameElement; ready: Promise<void> };
  #nextId = 0;

  async spawn(): Promise<SandboxWorker> {
    this.#frame ??= this.#open();
    const { element, ready } = this.#frame;
    await ready;
    const id = this.#nextId++;
    const send = (command: FrameCommand, ports: MessagePort[] = []): void =>
      element.contentWindow?.postMessage(command, '*', ports);
    const { port1, port2 } = new MessageChannel();
    send({ type: 'spawn', id }, [port2]);
    return {
      api: wrap<WorkerApi>(port1),
      port: port1,
      terminate(): void {
        port1.close();
        send({ type: 'terminate', id });
      },
    };
  }

  /** Ends every worker at once. After `terminate`, Chromium lets a busy one run for 2 s more. */
  close(): void {
    this.#frame?.element.remove();
    this.#frame = undefined;
  }

  #open(): { element: HTMLIFrameElement; ready: Promise<void> } {
    const element = document.createElement('iframe');
    element.sandbox.add('allow-scripts');
    element.hidden = true;
    element.src = '/sandbox.html';
    const ready = new Promise<void>((resolve, reject) => {
      const listen = ({ source, data }: MessageEvent): void => {
        if (source !== element.contentWindow || data !== FRAME_READY) return;
        clearTimeout(timer);
        removeEventListener('message', listen);
        resolve();
      };
      const timer = setTimeout(() => {
        removeEventListener('message', listen);
        if (this.#frame?.element === element) this.close();
        reject(new Error('The sandbox that runs tasks did not load.'));
      }, FRAME_TIMEOUT_MS);
      addEventListener('message', listen);
    });
    document.body.append(element);
    return { element, ready };
  }
}
