// The system calls on open files. WASI has no `dup`, so the numbers that a program sees are our own.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wasi/api.h>

#include "wasi.h"

#define MOST_OPEN 4096
#define WITH_FILE(fd, failure)                   \
  struct open_file *file = tabgrid_file(fd); \
  if (!file) return failure

// They have a user to spare, so they are never freed.
static struct open_file streams[] = {{0, 2, O_RDONLY}, {1, 2, O_WRONLY}, {2, 2, O_WRONLY}};
static struct open_file *files[MOST_OPEN];

__attribute__((constructor(0))) static void open_streams(void) {
  for (int fd = 0; fd < 3; fd++) files[fd] = &streams[fd];
}

struct open_file *tabgrid_file(int fd) { return fd >= 0 && fd < MOST_OPEN ? files[fd] : NULL; }

static int place(struct open_file *file, int least) {
  for (int fd = least < 0 ? MOST_OPEN : least; fd < MOST_OPEN; fd++) {
    if (files[fd]) continue;
    files[fd] = file, file->users++;
    return fd;
  }
  return -EMFILE;
}

int tabgrid_open(u32 handle, int flags, const char *folder_path) {
  struct open_file *file = malloc(sizeof *file);
  int fd = -ENOMEM;
  if (file) *file = (struct open_file){handle, 0, flags}, fd = place(file, 0);
  if (fd < 0) wasi_fd_close(handle), free(file);
  else if (folder_path) file->path = strdup(folder_path);
  return fd;
}

__wasi_errno_t __wasi_fd_close(__wasi_fd_t fd) {
  WITH_FILE(fd, EBADF);
  files[fd] = NULL;
  if (--file->users > 0) return 0;
  int error = wasi_fd_close(file->handle);
  free(file->path), free(file);
  return error;
}

int __syscall_dup(int fd) {
  WITH_FILE(fd, -EBADF);
  return place(file, 0);
}

int __syscall_dup3(int fd, int wanted, int flags) {
  WITH_FILE(fd, -EBADF);
  if (wanted < 0 || wanted >= MOST_OPEN) return -EBADF;
  if (wanted == fd) return -EINVAL;
  if (files[wanted]) (void)__wasi_fd_close(wanted);
  return place(file, wanted);
}

// An offset of -1 is the file's own.
static int transfer(int fd, int writes, const __wasi_ciovec_t *list, size_t count, int64_t offset, size_t *total) {
  WITH_FILE(fd, EBADF);
  *total = 0;
  for (size_t at = 0; at < count; at++) {
    u32 part[] = {AT(list[at].buf), list[at].buf_len > INT32_MAX ? INT32_MAX : list[at].buf_len}, done = 0;
    if (part[1] == 0 && count > 1) continue;
    int error = offset < 0 ? (writes ? wasi_fd_write : wasi_fd_read)(file->handle, AT(part), 1, AT(&done))
                           : (writes ? wasi_fd_pwrite : wasi_fd_pread)(file->handle, AT(part), 1, offset + *total, AT(&done));
    if (error) return *total ? 0 : error;
    *total += done;
    if (done < list[at].buf_len) break;
  }
  return 0;
}

__wasi_errno_t __wasi_fd_read(__wasi_fd_t fd, const __wasi_iovec_t *list, size_t count, __wasi_size_t *total) {
  return transfer(fd, 0, (const __wasi_ciovec_t *)list, count, -1, total);
}

__wasi_errno_t __wasi_fd_write(__wasi_fd_t fd, const __wasi_ciovec_t *list, size_t count, __wasi_size_t *total) {
  return transfer(fd, 1, list, count, -1, total);
}

__wasi_errno_t __wasi_fd_pread(__wasi_fd_t fd, const __wasi_iovec_t *list, size_t count, __wasi_filesize_t offset, __wasi_size_t *total) {
  return (int64_t)offset < 0 ? EINVAL : transfer(fd, 0, (const __wasi_ciovec_t *)list, count, offset, total);
}

__wasi_errno_t __wasi_fd_pwrite(__wasi_fd_t fd, const __wasi_ciovec_t *list, size_t count, __wasi_filesize_t offset, __wasi_size_t *total) {
  return (int64_t)offset < 0 ? EINVAL : transfer(fd, 1, list, count, offset, total);
}

__wasi_errno_t __wasi_fd_seek(__wasi_fd_t fd, __wasi_filedelta_t offset, __wasi_whence_t whence, __wasi_filesize_t *reached) {
  WITH_FILE(fd, EBADF);
  if (!file->path) return wasi_fd_seek(file->handle, offset, whence, AT(reached));
  *reached = file->cookie = (whence == SEEK_CUR ? file->cookie : 0) + offset;
  return 0;
}

__wasi_errno_t __wasi_fd_sync(__wasi_fd_t fd) { return tabgrid_file(fd) ? 0 : EBADF; }

__wasi_errno_t __wasi_fd_fdstat_get(__wasi_fd_t fd, __wasi_fdstat_t *stat) {
  WITH_FILE(fd, EBADF);
  int error = wasi_fd_fdstat_get(file->handle, AT(stat));
  // The C library takes any device for a terminal.
  if (stat->fs_filetype == WASI_DEVICE) stat->fs_filetype = 0;
  return error;
}

static struct timespec time_of(u64 ns) { return (struct timespec){ns / 1000000000, ns % 1000000000}; }

void tabgrid_fill_stat(const struct wasi_stat *from, void *to) {
  int type = from->type & 255;
  mode_t mode = type == WASI_FOLDER ? S_IFDIR | 0755
              : type == WASI_FILE   ? S_IFREG | 0644
              : type == WASI_LINK   ? S_IFLNK | 0777
              : type == WASI_DEVICE ? S_IFCHR | 0666
                                    : S_IFIFO | 0600;
  *(struct stat *)to = (struct stat){
      .st_dev = from->device, .st_ino = from->inode, .st_mode = mode, .st_nlink = from->links,
      .st_size = from->size, .st_blksize = 4096, .st_blocks = (from->size + 511) / 512,
      .st_atim = time_of(from->accessed), .st_mtim = time_of(from->modified), .st_ctim = time_of(from->changed)};
}

int __syscall_fstat64(int fd, intptr_t to) {
  WITH_FILE(fd, -EBADF);
  struct wasi_stat stat;
  int error = wasi_fd_filestat_get(file->handle, AT(&stat));
  if (!error) tabgrid_fill_stat(&stat, (void *)to);
  return -error;
}

int __syscall_ftruncate64(int fd, off_t size) {
  WITH_FILE(fd, -EBADF);
  return -wasi_fd_filestat_set_size(file->handle, size);
}

int __syscall_fallocate(int fd, int mode, off_t offset, off_t length) {
  struct stat stat;
  int error = __syscall_fstat64(fd, (intptr_t)&stat);
  return error || mode || stat.st_size >= offset + length ? error : __syscall_ftruncate64(fd, offset + length);
}

int __syscall_fcntl64(int fd, int command, ...) {
  WITH_FILE(fd, -EBADF);
  va_list rest;
  va_start(rest, command);
  switch (command) {
    case F_DUPFD:
    case F_DUPFD_CLOEXEC: return place(file, va_arg(rest, int));
    case F_GETFL: return file->flags;
    case F_SETFL:
      file->flags = (file->flags & O_ACCMODE) | (va_arg(rest, int) & ~O_ACCMODE);
      // stdout always appends.
      return file->handle < 3 ? 0 : -wasi_fd_fdstat_set_flags(file->handle, (file->flags & O_APPEND) != 0);
    case F_GETLK: va_arg(rest, struct flock *)->l_type = F_UNLCK;
    // With one process, every lock is free.
    case F_GETFD: case F_SETFD: case F_SETLK: case F_SETLKW: return 0;
    default: return -EINVAL;
  }
}

// One entry for each call.
int __syscall_getdents64(int fd, intptr_t to, size_t room) {
  WITH_FILE(fd, -EBADF);
  struct { u64 next, inode; u32 length, type; char name[1024]; } found;
  struct dirent *entry = (struct dirent *)to;
  u32 size = 0;
  if (room < sizeof *entry) return -EINVAL;
  int error = wasi_fd_readdir(file->handle, AT(&found), sizeof found, file->cookie, AT(&size));
  if (error || size == 0) return -error;
  if (found.length >= sizeof entry->d_name) return -ENAMETOOLONG;
  int type = found.type & 255;
  *entry = (struct dirent){found.inode, found.next, sizeof *entry,
                           type == WASI_FOLDER ? DT_DIR : type == WASI_FILE ? DT_REG : type == WASI_LINK ? DT_LNK : DT_UNKNOWN};
  memcpy(entry->d_name, found.name, found.length);
  file->cookie = found.next;
  return sizeof *entry;
}

// A file is always ready.
int __syscall_poll(intptr_t list, int count, int timeout_ms) {
  int ready = 0;
  for (struct pollfd *each = (struct pollfd *)list; count-- > 0; each++) {
    each->revents = each->fd < 0 ? 0 : tabgrid_file(each->fd) ? each->events & (POLLIN | POLLOUT) : POLLNVAL;
    ready += each->revents != 0;
  }
  if (!ready && timeout_ms > 0) tabgrid_sleep(timeout_ms * 1000000ull);
  return ready;
}

int __syscall_ioctl(int fd, int request, ...) { return tabgrid_file(fd) ? -ENOTTY : -EBADF; }
int __syscall_fdatasync(int fd) { return -__wasi_fd_sync(fd); }
int __syscall_fadvise64(int fd, off_t offset, off_t length, int advice) { return 0; }
int __syscall_fchmod(int fd, int mode) { return 0; }
int __syscall_fchown32(int fd, int owner, int group) { return 0; }
int __syscall_fstatfs64(int fd, size_t size, intptr_t to) { return -ENOSYS; }
