import type { Page } from 'puppeteer-core';

/** Each worker has a second task waiting, so that none ever waits for the page. */
const POOL = `async (source, tasks, cores) => {
  const startMs = performance.now();
  const script = source + '; onmessage = ({ data }) => postMessage([data.n, run(data)]);';
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const workers = Array.from({ length: cores }, () => new Worker(url));
  const outputs = [];
  let sent = 0;
  let left = tasks;
  const feed = (worker) => sent < tasks && worker.postMessage({ n: ++sent });
  await new Promise((resolve) => {
    for (const worker of [...workers, ...workers]) {
      worker.onmessage = ({ data: [n, output] }) => {
        outputs[n - 1] = output;
        if (--left === 0) resolve();
        feed(worker);
      };
      feed(worker);
    }
  });
  const ms = performance.now() - startMs;
  for (const worker of workers) worker.terminate();
  return { ms, outputs };
}`;

export interface Run {
  ms: number;
  outputs: unknown[];
}

/** Calls the source's `run` on `{n}` from 1 to `tasks`, with no sandbox, storage or server. */
export async function onBareWorkers(
  page: Page,
  source: string,
  tasks: number,
  cores: number,
): Promise<Run> {
  await page.bringToFront();
  return (await page.evaluate(`(${POOL})(...${JSON.stringify([source, tasks, cores])})`)) as Run;
}
