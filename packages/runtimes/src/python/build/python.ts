import { adapterCode } from '../../adapter.ts';
import { checkerOfArgs } from '../../common/build/args.ts';
import { commandSettingsOf, modeOf } from '../../common/build/command.ts';
import { embedded } from '../../common/build/sources.ts';
import { packagesNote } from '../../packages/names.ts';
import type { Runtime } from '../../runtime.ts';
import { gather } from './gather.ts';
import { OwnModules } from './needs.ts';
import { packagesFor } from './packages.ts';
import { assets, readDistribution } from './pyodide.ts';
import { REQUIREMENTS } from './requirements.ts';

export const python: Runtime = {
  name: 'Python',
  endings: ['.py'],
  outputName: 'output',
  spellKey: (key) => (/^[\w .-]*$/.test(key) ? `['${key}']` : `[${JSON.stringify(key)}]`),
  isCommand: true,
  gather,

  async build(source) {
    const { app, files, limits } = source;
    const code = [...source.modules.filter(({ name }) => name !== REQUIREMENTS), app];
    const sources = await embedded(code, 'Python');
    const own = await OwnModules.among([...files, ...code]);
    const { isScript, note } = modeOf(source, own.hasRun(app.name));
    const needed = own.neededBy(app.name, isScript);
    const { given, fetched, notes } = await packagesFor(source, needed, await readDistribution());
    // A package may read the environment as it is imported.
    const setsEnvironment =
      source.env !== undefined || Buffer.from(await app.read()).includes('environ');
    const settings = {
      app: app.name,
      sources,
      files: files.map(({ name }) => name),
      packages: [...given, ...fetched].map(({ file, library }) => ({ file, library })),
      checkpointBytes: limits.checkpointBytes,
      script: isScript
        ? {
            ...commandSettingsOf(source),
            imports: setsEnvironment ? [] : own.firstImportsOf(app.name),
          }
        : undefined,
    };
    const wheels = fetched.map(({ file, bytes }) => ({ name: file, read: async () => bytes }));
    return {
      code: await adapterCode('python', settings),
      assets: [...assets, ...wheels],
      checkInput: checkerOfArgs(source),
      isScript,
      notes: [note, ...packagesNote(fetched), ...notes],
    };
  },
};
