// The system calls that take a path.
import type { Place } from '../disk.ts';
import { fail } from '../errno.ts';
import { APPENDS, type FsNode, RIGHTS } from '../nodes.ts';
import { type Calls, type Context, setTimes, writeStat } from './context.ts';

const [CREATES, WANTS_FOLDER, IS_EXCLUSIVE, TRUNCATES] = [1, 2, 4, 8];
const FOLLOWS = 1;

export function pathCalls(context: Context): Calls {
  const { disk } = context;
  const find = (fd: number, at: number, length: number, flags = 0): Place =>
    disk.find(fd, context.memory.text(at, length), (flags & FOLLOWS) > 0);
  const existing = ({ node }: Place): FsNode => node ?? fail('NOENT');

  /** Only a folder can be made under a name that ends in a slash. */
  function free(place: Place, isFolder = false): Place {
    if (place.node) fail('EXIST');
    if ((place.endsInSlash && !isFolder) || place.folder.links === 0) fail('NOENT');
    return place;
  }

  function named(place: Place): Place {
    return /^\.\.?$/.test(place.name) ? fail('INVAL') : place;
  }

  function created(place: Place): FsNode {
    const { folder, name } = free(place);
    const file = disk.create({ kind: 'file', data: new Uint8Array() });
    disk.link(folder, name, file);
    return file;
  }

  function isWithin(node: FsNode, folder: FsNode): boolean {
    if (node === folder) return true;
    return (
      node.kind === 'folder' && node.parent !== node.ino && isWithin(disk.node(node.parent), folder)
    );
  }

  return {
    // biome-ignore format: the parameters are WASI's.
    path_open(fd: number, lookup: number, at: number, length: number, how: number, rights: bigint, _inheriting: bigint, flags: number, fdAt: number): void {
      const mustBeNew = (how & CREATES) > 0 && (how & IS_EXCLUSIVE) > 0;
      const place = find(fd, at, length, mustBeNew ? 0 : lookup);
      if (how & CREATES && how & WANTS_FOLDER) fail('INVAL');
      const node = how & CREATES && (mustBeNew || !place.node) ? created(place) : existing(place);
      const writes = (rights & RIGHTS.write) > 0 || (how & TRUNCATES) > 0;
      if (node.kind === 'link') fail('LOOP');
      if (node.kind === 'folder' ? writes : how & WANTS_FOLDER) fail(node.kind === 'folder' ? 'ISDIR' : 'NOTDIR');
      if (node.kind === 'file' && node.isGiven && writes) fail('ACCES');
      // As a pipe would, stdout keeps what was printed before it is opened again.
      const isStdout = node === disk.stdout;
      if (node.kind === 'file' && how & TRUNCATES && !isStdout) disk.resize(node, 0);
      const isFolder = node.kind === 'folder';
      const opened = disk.open({
        ino: node.ino,
        offset: 0,
        flags: flags | (isStdout ? APPENDS : 0),
        rights: isFolder ? RIGHTS.ofFolder : RIGHTS.ofFile & (rights | ~(RIGHTS.read | RIGHTS.write)),
        inheriting: isFolder ? RIGHTS.ofFolder | RIGHTS.ofFile : 0n,
      });
      context.memory.set32(fdAt, opened);
    },
    path_create_directory(fd: number, at: number, length: number): void {
      const { folder, name } = free(find(fd, at, length), true);
      disk.link(folder, name, disk.newFolder(folder));
    },
    path_remove_directory(fd: number, at: number, length: number): void {
      const place = named(find(fd, at, length));
      const node = existing(place);
      if (node.kind !== 'folder') fail('NOTDIR');
      if (node.entries.size > 0) fail('NOTEMPTY');
      disk.unlink(place.folder, place.name);
    },
    path_unlink_file(fd: number, at: number, length: number): void {
      const place = find(fd, at, length);
      if (existing(place).kind === 'folder') fail('ISDIR');
      disk.unlink(place.folder, place.name);
    },
    path_rename(
      fd: number,
      at: number,
      length: number,
      toFd: number,
      toAt: number,
      toLength: number,
    ): void {
      const [from, to] = [named(find(fd, at, length)), named(find(toFd, toAt, toLength))];
      const node = existing(from);
      const isFolder = node.kind === 'folder';
      if (to.node === node) return;
      if (to.folder.links === 0) fail('NOENT');
      if (!isFolder && to.endsInSlash && !to.node) fail('NOTDIR');
      if (to.node && (to.node.kind === 'folder') !== isFolder) fail(isFolder ? 'NOTDIR' : 'ISDIR');
      if (to.node?.kind === 'folder' && to.node.entries.size > 0) fail('NOTEMPTY');
      if (isWithin(to.folder, node)) fail('INVAL');
      disk.link(to.folder, to.name, node);
      disk.unlink(from.folder, from.name);
    },
    // biome-ignore format: the parameters are WASI's.
    path_link(fd: number, lookup: number, at: number, length: number, toFd: number, toAt: number, toLength: number): void {
      if (lookup & FOLLOWS) fail('INVAL');
      const node = existing(find(fd, at, length));
      const { folder, name } = free(find(toFd, toAt, toLength));
      if (node.kind === 'folder') fail('PERM');
      disk.link(folder, name, node);
    },
    path_symlink(
      targetAt: number,
      targetLength: number,
      fd: number,
      at: number,
      length: number,
    ): void {
      const target = context.memory.text(targetAt, targetLength) || fail('NOENT');
      const { folder, name } = free(find(fd, at, length));
      if (target[0] === '/') fail('PERM');
      disk.link(folder, name, disk.create({ kind: 'link', target }));
    },
    path_readlink(
      fd: number,
      at: number,
      length: number,
      bufferAt: number,
      room: number,
      countAt: number,
    ): void {
      const node = existing(find(fd, at, length));
      const target = new TextEncoder()
        .encode(node.kind === 'link' ? node.target : fail('INVAL'))
        .subarray(0, room);
      context.memory.bytes(bufferAt, target.length).set(target);
      context.memory.set32(countAt, target.length);
    },
    path_filestat_get: (fd: number, lookup: number, at: number, length: number, statAt: number) =>
      writeStat(context, existing(find(fd, at, length, lookup)), statAt),
    // biome-ignore format: the parameters are WASI's.
    path_filestat_set_times: (fd: number, lookup: number, at: number, length: number, accessed: bigint, modified: bigint, flags: number) =>
      setTimes(context, existing(find(fd, at, length, lookup)), accessed, modified, flags),
  };
}
