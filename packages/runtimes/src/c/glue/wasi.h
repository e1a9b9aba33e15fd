// WASI preview 1 as it really is, with 32-bit addresses. The C library's own header has 64-bit ones.
#pragma once
#include <stdint.h>

typedef uint32_t u32;
typedef uint64_t u64;

#define AT(pointer) ((u32)(uintptr_t)(pointer))
#define WASI(name, ...) \
  __attribute__((import_module("wasi_snapshot_preview1"), import_name(#name))) int wasi_##name(__VA_ARGS__)

WASI(args_get, u32, u32);
WASI(args_sizes_get, u32, u32);
WASI(environ_get, u32, u32);
WASI(environ_sizes_get, u32, u32);
WASI(clock_res_get, u32, u32);
WASI(clock_time_get, u32, u64, u32);
WASI(fd_close, u32);
WASI(fd_fdstat_get, u32, u32);
WASI(fd_fdstat_set_flags, u32, u32);
WASI(fd_filestat_get, u32, u32);
WASI(fd_filestat_set_size, u32, u64);
WASI(fd_pread, u32, u32, u32, u64, u32);
WASI(fd_pwrite, u32, u32, u32, u64, u32);
WASI(fd_read, u32, u32, u32, u32);
WASI(fd_readdir, u32, u32, u32, u64, u32);
WASI(fd_seek, u32, u64, u32, u32);
WASI(fd_write, u32, u32, u32, u32);
WASI(path_create_directory, u32, u32, u32);
WASI(path_filestat_get, u32, u32, u32, u32, u32);
WASI(path_filestat_set_times, u32, u32, u32, u32, u64, u64, u32);
WASI(path_link, u32, u32, u32, u32, u32, u32, u32);
WASI(path_open, u32, u32, u32, u32, u32, u64, u64, u32, u32);
WASI(path_readlink, u32, u32, u32, u32, u32, u32);
WASI(path_remove_directory, u32, u32, u32);
WASI(path_rename, u32, u32, u32, u32, u32, u32);
WASI(path_symlink, u32, u32, u32, u32, u32);
WASI(path_unlink_file, u32, u32, u32);
WASI(poll_oneoff, u32, u32, u32, u32);
WASI(random_get, u32, u32);
__attribute__((import_module("wasi_snapshot_preview1"), import_name("proc_exit"))) _Noreturn void wasi_proc_exit(u32);

struct wasi_stat {
  u64 device, inode, type, links, size, accessed, modified, changed;
};

enum { WASI_DEVICE = 2, WASI_FOLDER = 3, WASI_FILE = 4, WASI_LINK = 7 };

// An open file, which several descriptors share after `dup`.
struct open_file {
  u32 handle;
  int users, flags;
  // Only for a folder: its path from the root, and how far it has been listed.
  char *path;
  u64 cookie;
};

struct open_file *tabgrid_file(int fd);
int tabgrid_open(u32 handle, int flags, const char *folder_path);
void tabgrid_fill_stat(const struct wasi_stat *from, void *to);
void tabgrid_sleep(u64 ns);
void tabgrid_yield(void);
// Ends the program with a message that names what it cannot have.
_Noreturn void tabgrid_refuse(const char *why);
