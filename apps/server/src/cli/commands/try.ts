import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import {
  assetName,
  type BagBrief,
  defaultLimits,
  type FileRef,
  NewBag,
  Refusal,
  Report,
} from '@tabgrid/core';
import prettyMs from 'pretty-ms';
import { runtimeFor } from '../../apps/registry.ts';
import { mapStack } from '../../apps/stack.ts';
import { readInputs } from '../../inputs/index.ts';
import { countOf, errorText } from '../bag-text.ts';
import { launchBrowser, reasonOf } from '../browser/launch.ts';
import { serveTrial } from '../browser/trial-site.ts';
import { exitCodeOf, interrupted } from '../interrupt.ts';
import { readSubmission, type Submission, type SubmitFlags } from '../submission.ts';
import { say, writeData } from '../terminal.ts';

type Files = Map<string, () => Readable>;
type Trial = [bag: BagBrief, index: number, input: string];

/** Defined by try.html. */
declare const tabgridTry: (...trial: Trial) => Promise<unknown>;

export async function tryApp(
  appPath: string,
  flags: SubmitFlags & { index: number },
): Promise<void> {
  const submission = await readSubmission(appPath, flags);
  const { app, inputs, files, requires } = submission;
  const { index } = flags;
  const timeoutSeconds = NewBag.shape.timeoutSeconds.parse(flags.timeout);
  const input = await inputAt(inputs, index);
  const built = await runtimeFor(app.name).build({ ...submission, limits: defaultLimits });
  const { code, sourceMap, assets = [] } = built;
  built.checkInput?.(JSON.parse(input), index);

  const served: Files = new Map();
  const offer = async (open: () => Readable): Promise<string> => {
    const digest = createHash('sha256');
    for await (const bytes of open()) digest.update(bytes);
    const hash = digest.digest('hex');
    served.set(hash, open);
    return hash;
  };
  const fileRefs: FileRef[] = [];
  for (const { name, open } of files) fileRefs.push({ name, hash: await offer(open) });
  for (const { name, read } of assets) {
    const bytes = Buffer.from(await read());
    fileRefs.push({ name: assetName(name), hash: await offer(() => Readable.from([bytes])) });
  }
  const bag: BagBrief = {
    id: 0,
    name: flags.name ?? app.name,
    app: { runtime: 'js', hash: await offer(() => Readable.from([Buffer.from(code)])) },
    files: fileRefs,
    webgpu: requires.webgpu,
    seed: flags.seed ?? 0,
    timeoutMs: timeoutSeconds * 1000,
    limits: defaultLimits,
  };

  say(`Running task ${index} on ${input.slice(0, 200)}`);
  const report = await runInSandbox(served, [bag, index, input]);
  if (report.outcome === 'released') throw new Refusal('The browser could not load the task.');
  if (report.log) say(report.log.trimEnd());
  const took = prettyMs(report.computeMs);
  if (report.outcome === 'error') {
    const { message, stack } = report.error;
    say(errorText({ message, stack: stack && sourceMap ? mapStack(stack, sourceMap) : stack }));
    throw new Refusal(`Task ${index} failed after ${took}.`);
  }
  await writeData(`${report.output}\n`);
  say(`Task ${index} took ${took}.`);
}

async function inputAt(inputs: Submission['inputs'], index: number): Promise<string> {
  let seen = 0;
  for await (const batch of readInputs(inputs, defaultLimits)) {
    const input = batch[index - seen];
    if (input) return input.json;
    seen += batch.length;
  }
  throw new Refusal(
    `--index ${index} is past the end of ${countOf(seen, 'input')}; the first is 0.`,
  );
}

async function runInSandbox(files: Files, trial: Trial): Promise<Report> {
  // On exit Playwright ends the browser and removes its profile.
  void interrupted().then((signal) => process.exit(exitCodeOf(signal)));
  const site = await serveTrial(files);
  const browser = await launchBrowser();
  try {
    const page = browser.pages()[0] ?? (await browser.newPage());
    await page.goto(`${site.url}/try.html`);
    return Report.parse(await page.evaluate((given) => tabgridTry(...given), trial));
  } catch (error) {
    const reason = reasonOf(error);
    throw new Refusal(
      /crashed/i.test(reason)
        ? 'The app crashed its sandbox. It probably ran out of memory.'
        : `The browser failed: ${reason}`,
    );
  } finally {
    await browser.close();
    site.close();
  }
}
