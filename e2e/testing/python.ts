import { spawnSync } from 'node:child_process';

export const NO_PANDAS = 'This needs a python3 with pandas, pyarrow and openpyxl.';

/** The first Python that has them. */
export const python = [process.env.TABGRID_TEST_PYTHON, 'python3', '/usr/bin/python3'].find(
  (path) =>
    path &&
    spawnSync(path, [
      '-c',
      'import importlib.util as u; assert all(map(u.find_spec, ["pandas", "pyarrow", "openpyxl"]))',
    ]).status === 0,
);
