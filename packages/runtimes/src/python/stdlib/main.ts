// A step of the build. It writes the standard library that hosts get, with bytecode for a quick start.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { stdlibPath } from '../../paths.ts';

const adapter = new URL('../adapter/tabgrid/', import.meta.url);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });

pyodide.FS.mkdir('tabgrid');
for (const name of readdirSync(adapter).filter((each) => each.endsWith('.py'))) {
  pyodide.FS.writeFile(`tabgrid/${name}`, readFileSync(new URL(name, adapter)));
}
pyodide.runPython('import tabgrid.session');
pyodide.runPython(readFileSync(new URL('add_bytecode.py', import.meta.url), 'utf8'));
writeFileSync(stdlibPath, pyodide.FS.readFile(pyodide.runPython('add_bytecode()')));
