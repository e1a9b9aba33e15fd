// `mmap`. A file's mapping is a copy. A shared one is written back by `msync`, `munmap` and the program's end.
#define _GNU_SOURCE
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "wasi.h"

#define PAGE 4096

static struct mapping {
  char *start;
  size_t size;
  // A descriptor of its own if it is written back, and otherwise -1.
  int fd;
  off_t offset;
  struct mapping *next;
} *mappings;

static void write_back(struct mapping *map) {
  struct stat stat;
  if (map->fd < 0 || fstat(map->fd, &stat) || stat.st_size <= map->offset) return;
  size_t room = stat.st_size - map->offset;
  pwrite(map->fd, map->start, room < map->size ? room : map->size, map->offset);
}

void tabgrid_write_mappings(void) {
  for (struct mapping *map = mappings; map; map = map->next) write_back(map);
}

static void *failed(int error) { return errno = error, MAP_FAILED; }

void *mmap(void *wanted, size_t size, int access, int flags, int fd, off_t offset) {
  if (flags & MAP_FIXED) tabgrid_refuse("mmap with MAP_FIXED");
  if (size == 0 || offset % PAGE) return failed(EINVAL);
  size_t whole = (size + PAGE - 1) / PAGE * PAGE;
  struct mapping *map = malloc(sizeof *map);
  char *start = map && whole ? aligned_alloc(PAGE, whole) : NULL;
  if (!start) return free(map), failed(ENOMEM);
  ssize_t filled = flags & MAP_ANONYMOUS ? 0 : pread(fd, start, whole, offset);
  if (filled < 0) return free(start), free(map), failed(errno == EBADF && fd >= 0 ? EACCES : errno);
  memset(start + filled, 0, whole - filled);
  int is_written = !(flags & MAP_ANONYMOUS) && flags & MAP_SHARED && access & PROT_WRITE;
  *map = (struct mapping){start, size, is_written ? dup(fd) : -1, offset, mappings};
  mappings = map;
  return start;
}

int msync(void *start, size_t size, int flags) { return tabgrid_write_mappings(), 0; }

// A part of a mapping stays until the whole of it goes.
int munmap(void *start, size_t size) {
  tabgrid_write_mappings();
  for (struct mapping **link = &mappings, *map; (map = *link); link = &map->next) {
    if (map->start != start || size < map->size) continue;
    if (map->fd >= 0) close(map->fd);
    *link = map->next;
    return free(start), free(map), 0;
  }
  return 0;
}
