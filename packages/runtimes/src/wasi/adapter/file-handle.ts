import { type File, OpenFile, wasi } from '@bjorn3/browser_wasi_shim';

type Written = { ret: number; nwritten: number };
/** Throws if `file` may not grow to `sizeBytes`. */
export type Quota = (file: File, sizeBytes: number) => void;

/** Unlike the shim's open file, this has a bound, and does not copy all of itself at each write. */
export class FileHandle extends OpenFile {
  readonly appends: boolean;
  readonly #quota: Quota;

  constructor(file: File, appends: boolean, quota: Quota) {
    super(file);
    this.appends = appends;
    this.#quota = quota;
  }

  override fd_write(data: Uint8Array): Written {
    if (this.appends) this.file_pos = this.file.size;
    const written = this.fd_pwrite(data, this.file_pos);
    this.file_pos += BigInt(written.nwritten);
    return written;
  }

  override fd_pwrite(data: Uint8Array, offset: bigint): Written {
    const ret = this.fd_allocate(offset, BigInt(data.length));
    if (ret !== wasi.ERRNO_SUCCESS) return { ret, nwritten: 0 };
    this.file.data.set(data, Number(offset));
    return { ret, nwritten: data.length };
  }

  override fd_allocate(offset: bigint, length: bigint): number {
    if (offset < 0n || length < 0n) return wasi.ERRNO_INVAL;
    const end = offset + length;
    if (this.file.readonly) return wasi.ERRNO_BADF;
    return end > this.file.size ? this.fd_filestat_set_size(end) : wasi.ERRNO_SUCCESS;
  }

  override fd_filestat_set_size(size: bigint): number {
    const { file } = this;
    const { data } = file;
    const sizeBytes = Number(BigInt.asUintN(64, size));
    if (file.readonly) return wasi.ERRNO_BADF;
    if (sizeBytes > data.length) this.#quota(file, sizeBytes);
    if (sizeBytes < data.length) file.data = data.slice(0, sizeBytes);
    else if (sizeBytes <= data.buffer.byteLength)
      file.data = new Uint8Array(data.buffer, 0, sizeBytes);
    else {
      const room = new ArrayBuffer(Math.max(sizeBytes, Math.ceil(1.5 * data.length)));
      file.data = new Uint8Array(room, 0, sizeBytes);
      file.data.set(data);
    }
    return wasi.ERRNO_SUCCESS;
  }
}
