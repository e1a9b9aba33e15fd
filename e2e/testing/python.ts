import { spawnSync } from 'node:child_process';

export const NO_PYTHON =
  'This needs a Python with the test packages, named in TABGRID_TEST_PYTHON. See docs/internals/testing.md.';

/** The first Python that has these modules. CI must have one. */
export function pythonWith(...modules: string[]) {
  const check = `import importlib.util as u; assert all(map(u.find_spec, ${JSON.stringify(modules)}))`;
  const found = [process.env.TABGRID_TEST_PYTHON, 'python3', '/usr/bin/python3'].find(
    (path) => path && spawnSync(path, ['-c', check]).status === 0,
  );
  const missing = `This needs a python3 with ${modules.join(', ')}. Name one in TABGRID_TEST_PYTHON.`;
  if (!found && process.env.CI) throw new Error(missing);
  return found;
}

export const NO_PANDAS = 'This needs a python3 with pandas, pyarrow and openpyxl.';
export const python = pythonWith('pandas', 'pyarrow', 'openpyxl');
