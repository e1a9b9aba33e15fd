// The system calls that take a path. WASI knows only paths from the root, so the current folder is kept here.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "wasi.h"

#define ROOT 3
#define PATH(name) AT(name), strlen(name)
// Declares `name` as the path from the root, or returns the error.
#define RESOLVE(name, fd, path)                      \
  char name[PATH_MAX];                               \
  for (int error = resolve(name, fd, path); error;) return -error

enum { FOLLOWS = 1 };
enum { CREATES = 1, WANTS_FOLDER = 2, IS_EXCLUSIVE = 4, TRUNCATES = 8 };
static const u64 READS = 1 << 1, WRITES = 1 << 6 | 1 << 0 | 1 << 8 | 1 << 22;
static const u64 ANY_FILE = 1 << 2 | 1 << 3 | 1 << 4 | 1 << 5 | 1 << 14 | 1 << 21 | 1 << 23;

int __syscall_dup(int fd);
int __syscall_fstat64(int fd, intptr_t to);
int __syscall_ftruncate64(int fd, off_t size);

static char *current;

// A program that a build runs on its own machine starts where the build is.
static const char *current_folder(void) {
  const char *start = getenv("TABGRID_CWD");
  return current ? current : start ? start + 1 : "";
}

static int resolve(char *to, int fd, intptr_t given) {
  const char *path = (const char *)given, *base = "";
  if (!path) return EFAULT;
  if (!*path) return ENOENT;
  if (*path != '/' && fd == AT_FDCWD) base = current_folder();
  else if (*path != '/') {
    struct open_file *folder = tabgrid_file(fd);
    if (!folder || !folder->path) return folder ? ENOTDIR : EBADF;
    base = folder->path;
  }
  path += strspn(path, "/");
  return snprintf(to, PATH_MAX, "%s%s%s", base, *base ? "/" : "", *path ? path : ".") < PATH_MAX ? 0 : ENAMETOOLONG;
}

int __syscall_openat(int fd, intptr_t given, int flags, ...) {
  RESOLVE(path, fd, given);
  static const char *const streams[] = {"dev/stdin", "dev/stdout", "dev/stderr"};
  for (int stream = 0; stream < 3; stream++) {
    if (!strcmp(path, streams[stream])) return __syscall_dup(stream);
  }
  int access = flags & (O_WRONLY | O_RDWR);
  u32 how = (flags & O_CREAT ? CREATES : 0) | (flags & O_DIRECTORY ? WANTS_FOLDER : 0) |
            (flags & O_EXCL ? IS_EXCLUSIVE : 0) | (flags & O_TRUNC ? TRUNCATES : 0), handle;
  u64 rights = ANY_FILE | (access != O_WRONLY ? READS : 0) | (access != O_RDONLY ? WRITES : 0);
  int error = wasi_path_open(ROOT, flags & O_NOFOLLOW ? 0 : FOLLOWS, PATH(path), how, rights, 0, (flags & O_APPEND) != 0, AT(&handle));
  if (error) return -error;
  struct wasi_stat stat = {0};
  wasi_fd_filestat_get(handle, AT(&stat));
  return tabgrid_open(handle, flags, (stat.type & 255) == WASI_FOLDER ? path : NULL);
}

int __syscall_newfstatat(int fd, intptr_t given, intptr_t to, int flags) {
  if (flags & AT_EMPTY_PATH && !*(char *)given) return __syscall_fstat64(fd, to);
  RESOLVE(path, fd, given);
  struct wasi_stat stat;
  int error = wasi_path_filestat_get(ROOT, flags & AT_SYMLINK_NOFOLLOW ? 0 : FOLLOWS, PATH(path), AT(&stat));
  if (!error) tabgrid_fill_stat(&stat, (void *)to);
  return -error;
}

int __syscall_stat64(intptr_t path, intptr_t to) { return __syscall_newfstatat(AT_FDCWD, path, to, 0); }
int __syscall_lstat64(intptr_t path, intptr_t to) { return __syscall_newfstatat(AT_FDCWD, path, to, AT_SYMLINK_NOFOLLOW); }

int __syscall_faccessat(int fd, intptr_t path, int wanted, int flags) {
  struct stat stat;
  int error = __syscall_newfstatat(fd, path, (intptr_t)&stat, 0);
  if (error || S_ISDIR(stat.st_mode)) return error;
  if (wanted & X_OK) return -EACCES;
  if (!(wanted & W_OK)) return 0;
  int opened = __syscall_openat(fd, path, O_WRONLY);
  return opened < 0 ? opened : close(opened);
}

int __syscall_mkdirat(int fd, intptr_t given, int mode) {
  RESOLVE(path, fd, given);
  return -wasi_path_create_directory(ROOT, PATH(path));
}

int __syscall_unlinkat(int fd, intptr_t given, int flags) {
  RESOLVE(path, fd, given);
  return -(flags & AT_REMOVEDIR ? wasi_path_remove_directory : wasi_path_unlink_file)(ROOT, PATH(path));
}

int __syscall_rmdir(intptr_t path) { return __syscall_unlinkat(AT_FDCWD, path, AT_REMOVEDIR); }

int __syscall_renameat(int fd, intptr_t given, int to_fd, intptr_t to_given) {
  RESOLVE(from, fd, given);
  RESOLVE(to, to_fd, to_given);
  return -wasi_path_rename(ROOT, PATH(from), ROOT, PATH(to));
}

int __syscall_linkat(int fd, intptr_t given, int to_fd, intptr_t to_given, int flags) {
  RESOLVE(from, fd, given);
  RESOLVE(to, to_fd, to_given);
  return -wasi_path_link(ROOT, 0, PATH(from), ROOT, PATH(to));
}

int __syscall_symlinkat(intptr_t target, int fd, intptr_t given) {
  RESOLVE(path, fd, given);
  return -wasi_path_symlink(PATH((char *)target), ROOT, PATH(path));
}

int __syscall_readlinkat(int fd, intptr_t given, intptr_t to, size_t room) {
  RESOLVE(path, fd, given);
  u32 length;
  int error = wasi_path_readlink(ROOT, PATH(path), to, room, AT(&length));
  return error ? -error : (int)length;
}

int __syscall_truncate64(intptr_t path, off_t size) {
  int fd = __syscall_openat(AT_FDCWD, path, O_WRONLY);
  if (fd < 0) return fd;
  int error = __syscall_ftruncate64(fd, size);
  return close(fd), error;
}

int __syscall_utimensat(int fd, intptr_t given, intptr_t times, int flags) {
  // Nothing here remembers an open file's path.
  if (!given) return -ENOSYS;
  RESOLVE(path, fd, given);
  u64 ns[2] = {0, 0};
  u32 how = 0;
  for (int which = 0; which < 2; which++) {
    struct timespec time = times ? ((struct timespec *)times)[which] : (struct timespec){0, UTIME_NOW};
    if (time.tv_nsec != UTIME_OMIT) how |= (time.tv_nsec == UTIME_NOW ? 2 : 1) << 2 * which;
    ns[which] = time.tv_sec * 1000000000ull + time.tv_nsec;
  }
  return -wasi_path_filestat_set_times(ROOT, flags & AT_SYMLINK_NOFOLLOW ? 0 : FOLLOWS, PATH(path), ns[0], ns[1], how);
}

static int enter(int fd, intptr_t given) {
  RESOLVE(path, fd, given);
  char absolute[PATH_MAX + 1] = "/", real[PATH_MAX];
  struct stat stat;
  if (!realpath(strcat(absolute, path), real) || lstat(real, &stat)) return -errno;
  if (!S_ISDIR(stat.st_mode)) return -ENOTDIR;
  free(current);
  current = strdup(real + 1);
  return 0;
}

int __syscall_chdir(intptr_t path) { return enter(AT_FDCWD, path); }
int __syscall_fchdir(int fd) { return enter(fd, (intptr_t) "."); }

int __syscall_getcwd(intptr_t to, size_t room) {
  size_t length = snprintf((char *)to, room, "/%s", current_folder());
  return length < room ? (int)length + 1 : -ERANGE;
}

// With one user, modes and owners change nothing.
int __syscall_chmod(intptr_t path, int mode) { return __syscall_faccessat(AT_FDCWD, path, F_OK, 0); }
int __syscall_fchmodat2(int fd, intptr_t path, int mode, int flags) { return __syscall_faccessat(fd, path, F_OK, 0); }
int __syscall_fchownat(int fd, intptr_t path, int owner, int group, int flags) { return __syscall_faccessat(fd, path, F_OK, 0); }
int __syscall_statfs64(intptr_t path, size_t size, intptr_t to) { return -ENOSYS; }
