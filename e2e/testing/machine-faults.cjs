// Loaded into a server with `node --require`, in each of its threads. It fills the server's disk and
// steps its clock as the file TABGRID_TEST_FAULTS says, since only root could do either to a machine.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { errno } = require('node:os').constants;

const readFaults = () => JSON.parse(fs.readFileSync(process.env.TABGRID_TEST_FAULTS, 'utf8'));

/** As on a real disk that is full, what a file already has can be overwritten. */
function errorOfWrite(fd, sizeBytes, position) {
  const file = fs.fstatSync(fd);
  const end = (typeof position === 'number' && position >= 0 ? position : file.size) + sizeBytes;
  if (!file.isFile() || end <= file.size || end <= (readFaults().largestFileBytes ?? end)) return;
  const error = new Error('ENOSPC: no space left on device, write');
  return Object.assign(error, { code: 'ENOSPC', errno: -errno.ENOSPC, syscall: 'write' });
}

// PGlite writes with this.
const { writeSync } = fs;
fs.writeSync = (fd, data, ...rest) => {
  const [, length = data.length, position] = typeof data === 'string' ? [] : rest;
  const error = errorOfWrite(fd, length, position);
  if (error) throw error;
  return writeSync(fd, data, ...rest);
};

// The file store writes with these handles.
const { open } = fs.promises;
fs.promises.open = async (...args) => {
  const handle = await open(...args);
  for (const method of ['write', 'writev', 'writeFile']) {
    const write = handle[method].bind(handle);
    handle[method] = (data, ...rest) => {
      const sizeBytes = [data].flat().reduce((sum, chunk) => sum + (chunk.length ?? 1), 0);
      const error = errorOfWrite(handle.fd, sizeBytes);
      return error ? Promise.reject(error) : write(data, ...rest);
    };
  }
  return handle;
};
syncBuiltinESMExports();

const realNow = Date.now;
let clock = { offsetMs: 0, readAt: Number.NEGATIVE_INFINITY };
Date.now = () => {
  if (performance.now() - clock.readAt > 20) {
    clock = { offsetMs: readFaults().clockOffsetMs ?? 0, readAt: performance.now() };
  }
  return realNow() + clock.offsetMs;
};
globalThis.Date = new Proxy(Date, {
  construct: (real, args, kind) => Reflect.construct(real, args.length ? args : [Date.now()], kind),
});
