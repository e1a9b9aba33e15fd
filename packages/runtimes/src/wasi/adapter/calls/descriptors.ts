// The system calls on open files and folders.
import { fail } from '../errno.ts';
import {
  APPENDS,
  type Descriptor,
  FILE_TYPES,
  type FileNode,
  type FsNode,
  RIGHTS,
} from '../nodes.ts';
import { type Calls, type Context, fillRandomly, setTimes, writeStat } from './context.ts';

const [FROM_START, FROM_HERE, FROM_END] = [0, 1, 2];
const ENTRY_BYTES = 24;
const ADVICE_KINDS = 6;

function position(offset: bigint): number {
  return offset < 0n || offset > Number.MAX_SAFE_INTEGER ? fail('INVAL') : Number(offset);
}

export function descriptorCalls(context: Context): Calls {
  const { disk } = context;

  /** Fails as Linux does for a descriptor that was not opened with `right`. */
  function opened(fd: number, right = 0n): [Descriptor, FsNode] {
    const descriptor = disk.descriptor(fd);
    const node = disk.node(descriptor.ino);
    if (right && node.kind === 'folder') fail(right === RIGHTS.read ? 'ISDIR' : 'BADF');
    return (descriptor.rights & right) === right ? [descriptor, node] : fail('BADF');
  }

  function sizedFile(fd: number): FileNode {
    const [, node] = opened(fd, RIGHTS.write);
    return node.kind === 'file' ? node : fail('INVAL');
  }

  /** Returns how many bytes it read. */
  function read(node: FsNode, buffers: Uint8Array[], offset: number): number {
    let count = 0;
    for (const buffer of buffers) {
      if (node.kind === 'file') {
        const part = node.data.subarray(offset + count, offset + count + buffer.length);
        buffer.set(part);
        count += part.length;
      } else if (node.kind === 'zero' || node.kind === 'random') {
        if (node.kind === 'zero') buffer.fill(0);
        else fillRandomly(context, buffer);
        count += buffer.length;
      }
    }
    return count;
  }

  function write(node: FsNode, buffers: Uint8Array[], offset: number): number {
    let count = 0;
    for (const buffer of buffers) {
      const end = offset + count + buffer.length;
      if (node.kind === 'stderr') context.writeStderr(buffer);
      if (node.kind === 'file' && buffer.length > 0) {
        if (end > node.data.length) disk.resize(node, end);
        node.data.set(buffer, offset + count);
      }
      count += buffer.length;
    }
    return count;
  }

  const endOf = (node: FsNode): number => (node.kind === 'file' ? node.data.length : 0);
  const preopened = (fd: number): void => void (disk.descriptor(fd).isPreopened || fail('BADF'));
  const exists = (fd: number): void => void opened(fd);

  return {
    fd_read(fd: number, list: number, count: number, countAt: number): void {
      const [descriptor, node] = opened(fd, RIGHTS.read);
      const done = read(node, context.memory.buffers(list, count), descriptor.offset);
      descriptor.offset += done;
      context.memory.set32(countAt, done);
    },
    fd_pread(fd: number, list: number, count: number, offset: bigint, countAt: number): void {
      const [, node] = opened(fd, RIGHTS.read);
      context.memory.set32(
        countAt,
        read(node, context.memory.buffers(list, count), position(offset)),
      );
    },
    fd_write(fd: number, list: number, count: number, countAt: number): void {
      const [descriptor, node] = opened(fd, RIGHTS.write);
      if (descriptor.flags & APPENDS) descriptor.offset = endOf(node);
      const done = write(node, context.memory.buffers(list, count), descriptor.offset);
      descriptor.offset += done;
      context.memory.set32(countAt, done);
    },
    fd_pwrite(fd: number, list: number, count: number, offset: bigint, countAt: number): void {
      const [, node] = opened(fd, RIGHTS.write);
      context.memory.set32(
        countAt,
        write(node, context.memory.buffers(list, count), position(offset)),
      );
    },
    fd_seek(fd: number, offset: bigint, whence: number, offsetAt: number): void {
      const [descriptor, node] = opened(fd, RIGHTS.seek);
      if (node.kind === 'stderr') fail('SPIPE');
      const from =
        { [FROM_START]: 0, [FROM_HERE]: descriptor.offset, [FROM_END]: endOf(node) }[whence] ??
        fail('INVAL');
      descriptor.offset = position(BigInt(from) + offset);
      context.memory.set64(offsetAt, descriptor.offset);
    },
    fd_tell: (fd: number, offsetAt: number) =>
      context.memory.set64(offsetAt, opened(fd, RIGHTS.tell)[0].offset),
    fd_close: (fd: number) => disk.close(fd),
    fd_renumber(from: number, to: number): void {
      const descriptor = disk.descriptor(from);
      if (from === to) return;
      disk.close(to);
      [disk.fds[to], disk.fds[from]] = [descriptor, undefined];
    },
    fd_sync: exists,
    fd_datasync: exists,
    fd_advise(fd: number, _offset: bigint, _length: bigint, advice: number): void {
      if (opened(fd)[1].kind === 'folder') fail('BADF');
      if (advice >= ADVICE_KINDS) fail('INVAL');
    },
    fd_allocate(fd: number, offset: bigint, length: bigint): void {
      const file = sizedFile(fd);
      disk.resize(file, Math.max(file.data.length, position(offset) + position(length)));
    },
    fd_fdstat_get(fd: number, at: number): void {
      const [{ flags, rights, inheriting }, node] = opened(fd);
      const stat = context.memory.cleared(at, 24);
      stat.setUint8(0, FILE_TYPES[node.kind]);
      stat.setUint16(2, flags, true);
      stat.setBigUint64(8, rights, true);
      stat.setBigUint64(16, inheriting, true);
    },
    fd_fdstat_set_flags(fd: number, flags: number): void {
      disk.descriptor(fd).flags = flags;
    },
    fd_fdstat_set_rights(fd: number): void {
      disk.descriptor(fd);
      fail('NOTSUP');
    },
    fd_filestat_get: (fd: number, at: number) => writeStat(context, opened(fd)[1], at),
    fd_filestat_set_size: (fd: number, size: bigint) => disk.resize(sizedFile(fd), position(size)),
    fd_filestat_set_times: (fd: number, accessed: bigint, modified: bigint, flags: number) =>
      setTimes(context, opened(fd)[1], accessed, modified, flags),
    fd_prestat_get(fd: number, at: number): void {
      preopened(fd);
      context.memory.cleared(at, 8).setUint32(4, 1, true);
    },
    fd_prestat_dir_name(fd: number, at: number, length: number): void {
      preopened(fd);
      context.memory.bytes(at, length || fail('NAMETOOLONG')).set(new TextEncoder().encode('/'));
    },
    /** A full buffer, whose last entry may be cut short, says that there is more. */
    fd_readdir(fd: number, at: number, length: number, cookie: bigint, countAt: number): void {
      const [, folder] = opened(fd);
      if (folder.kind !== 'folder') fail('NOTDIR');
      const dots = new Map([
        ['.', { ino: folder.ino, turn: 0 }],
        ['..', { ino: folder.parent, turn: 1 }],
      ]);
      const buffer = context.memory.bytes(at, length);
      let count = 0;
      for (const entries of [dots, folder.entries]) {
        for (const [name, { ino, turn }] of entries) {
          if (count === length) break;
          if (turn < cookie) continue;
          const text = new TextEncoder().encode(name);
          const entry = new Uint8Array(ENTRY_BYTES + text.length);
          const head = new DataView(entry.buffer);
          head.setBigUint64(0, BigInt(turn + 1), true);
          head.setBigUint64(8, BigInt(ino), true);
          head.setUint32(16, text.length, true);
          head.setUint8(20, FILE_TYPES[entries === dots ? 'folder' : disk.node(ino).kind]);
          entry.set(text, ENTRY_BYTES);
          buffer.set(entry.subarray(0, length - count), count);
          count = Math.min(length, count + entry.length);
        }
      }
      context.memory.set32(countAt, count);
    },
  };
}
