// Runs R apps under Node, with the worker's own sources and checkpoint format.
import { defaultLimits, readValue, writeValue } from '@tabgrid/core';
import {
  CurrentSources,
  TaskSources,
} from '../../../../../apps/web/src/sandbox/worker/task-sources.ts';
import { Disk } from '../../common/adapter/emscripten/disk.ts';
import { MemoryImage } from '../../common/adapter/emscripten/memory-image.ts';
import { commandSettingsOf } from '../../common/build/command.ts';
import { bagOf, taskOf } from '../../common/testing/task.ts';
import { packageSourcesOf } from '../../packages/sources.ts';
import { R } from '../adapter/r.ts';
import { openSession } from '../adapter/session.ts';
import { linkInterpreter, unpack } from '../adapter/start.ts';
import { webrAssets } from '../build/webr.ts';

const sources = new CurrentSources(new TaskSources(bagOf(0)));
const [glue, ...archives] = await Promise.all(
  (await webrAssets(packageSourcesOf(), true)).map(({ read }) => read()),
);
const files = new Map((await Promise.all(archives.map(unpack))).flatMap((each) => [...each]));
let shared: { r: R; image: MemoryImage; restoreDisk(): void } | undefined;
let latest: object;

/** The tests share one R, which in a worker serves one app. So it is wound back for each. */
async function unusedR() {
  if (!shared?.image.isRestorable) {
    const copies = new Map([...files].map(([name, bytes]) => [name, bytes.slice()]));
    const r = new R(await linkInterpreter(new TextDecoder().decode(glue), copies, sources));
    r.call('link_libraries');
    shared = { r, image: new MemoryImage(r.engine), restoreDisk: new Disk(r.engine.FS).remember() };
  }
  shared.image.restore();
  shared.restoreDisk();
  return shared.r;
}

async function open(
  source,
  { modules = {}, data = {}, seed = 0, namespaces = [], script = undefined },
) {
  const r = await unusedR();
  const texts = Object.entries({ ...modules, 'app.R': source });
  const settings = {
    app: 'app.R',
    sources: Object.fromEntries(
      texts.map(([at, text]) => [at, Buffer.from(text).toString('base64')]),
    ),
    files: Object.keys(data),
    checkpointBytes: 2 ** 24,
    packages: [],
    namespaces,
    script:
      script && commandSettingsOf({ app: { name: 'app.R' }, limits: defaultLimits, ...script }),
  };
  sources.active = new TaskSources(bagOf(seed));
  return openSession(r, settings, { ...taskOf({ data }), random: sources.active.random }, sources);
}

export function appOf(source, options = {}) {
  let session: ReturnType<typeof open>;
  const run = async (input = {}, task = taskOf(options)) => {
    if (latest !== run) session = open(source, options);
    latest = run;
    const opened = await session;
    sources.active = task.begin();
    const texts = { input: writeValue(input), parents: '{"a":[1]}', parentInputs: '[{"n":2}]' };
    return readValue(await opened.run(texts, task));
  };
  return run;
}
