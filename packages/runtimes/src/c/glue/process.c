// A program's start and end, its memory and its clocks.
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/sysinfo.h>
#include <sys/times.h>
#include <time.h>
#include <wasi/api.h>

#include "wasi.h"

#define WASM_PAGE 65536
#define SECOND 1000000000ull
#define ADDRESSES (1ull << 32)

enum { WALL, MONOTONIC, PROCESSOR };

void __wasm_call_ctors(void);
int __main_void(void);
void tabgrid_write_mappings(void);

// A C++ program has another, which reports an exception that nothing caught.
__attribute__((weak)) int tabgrid_guarded(int (*run)(void)) { return run(); }

static int run(void) { return __wasm_call_ctors(), __main_void(); }

void _start(void) { exit(tabgrid_guarded(run)); }

_Noreturn void __wasi_proc_exit(__wasi_exitcode_t status) {
  tabgrid_write_mappings();
  wasi_proc_exit(status & 255);
}

// What a crashed program has printed is kept, as on a terminal.
_Noreturn void abort(void) {
  fflush(stdout);
  __builtin_trap();
}

_Noreturn void tabgrid_refuse(const char *what) {
  fprintf(stderr, "The program called %s, which a task cannot do.\n", what);
  abort();
}

static int get_sizes(int (*get)(u32, u32), size_t *count, size_t *size) {
  *count = *size = 0;
  return get(AT(count), AT(size));
}

// WASI fills the list with addresses of 32 bits, which are widened from the last to the first.
static int get_texts(int (*sizes)(u32, u32), int (*get)(u32, u32), uint8_t **list, uint8_t *texts) {
  size_t count, size;
  int error = get_sizes(sizes, &count, &size) ?: get(AT(list), AT(texts));
  while (!error && count-- > 0) {
    u32 narrow;
    __builtin_memcpy(&narrow, (char *)list + 4 * count, 4);
    list[count] = (uint8_t *)(uintptr_t)narrow;
  }
  return error;
}

__wasi_errno_t __wasi_args_sizes_get(size_t *count, size_t *size) { return get_sizes(wasi_args_sizes_get, count, size); }
__wasi_errno_t __wasi_environ_sizes_get(size_t *count, size_t *size) { return get_sizes(wasi_environ_sizes_get, count, size); }
__wasi_errno_t __wasi_args_get(uint8_t **list, uint8_t *texts) { return get_texts(wasi_args_sizes_get, wasi_args_get, list, texts); }
__wasi_errno_t __wasi_environ_get(uint8_t **list, uint8_t *texts) { return get_texts(wasi_environ_sizes_get, wasi_environ_get, list, texts); }
__wasi_errno_t __wasi_random_get(uint8_t *to, size_t size) { return wasi_random_get(AT(to), size); }

static size_t memory_size(void) { return __builtin_wasm_memory_size(0) * WASM_PAGE; }

// Memory grows by 4 MiB or more at a time while it can, since each growth is a call to the engine.
int emscripten_resize_heap(size_t size) {
  if (size >= ADDRESSES) return 0;
  size_t pages = (size - memory_size() + WASM_PAGE - 1) / WASM_PAGE;
  return (long)__builtin_wasm_memory_grow(0, pages + 64) >= 0 || (long)__builtin_wasm_memory_grow(0, pages) >= 0;
}

size_t emscripten_get_heap_max(void) { return ADDRESSES; }

static int clock_of(clockid_t id) {
  if (id == CLOCK_REALTIME || id == CLOCK_REALTIME_COARSE) return WALL;
  return id == CLOCK_PROCESS_CPUTIME_ID || id == CLOCK_THREAD_CPUTIME_ID ? PROCESSOR : MONOTONIC;
}

static u64 now(int clock) {
  u64 ns = 0;
  wasi_clock_time_get(clock, 1, AT(&ns));
  return ns;
}

__wasi_errno_t __wasi_clock_time_get(__wasi_clockid_t id, __wasi_timestamp_t precision, __wasi_timestamp_t *ns) {
  return *ns = now(clock_of(id)), 0;
}

__wasi_errno_t __wasi_clock_res_get(__wasi_clockid_t id, __wasi_timestamp_t *ns) { return wasi_clock_res_get(clock_of(id), AT(ns)); }

int clock_gettime(clockid_t id, struct timespec *time) {
  u64 ns = now(clock_of(id));
  *time = (struct timespec){ns / SECOND, ns % SECOND};
  return 0;
}

clock_t clock(void) { return now(PROCESSOR) / (SECOND / CLOCKS_PER_SEC); }

clock_t times(struct tms *spent) {
  if (spent) *spent = (struct tms){.tms_utime = now(PROCESSOR) / (SECOND / 100)};
  return now(MONOTONIC) / (SECOND / 100);
}

int getrusage(int who, struct rusage *usage) {
  u64 ns = who == RUSAGE_CHILDREN ? 0 : now(PROCESSOR);
  *usage = (struct rusage){.ru_utime = {ns / SECOND, ns % SECOND / 1000}, .ru_maxrss = memory_size() / 1024};
  return 0;
}

int sysinfo(struct sysinfo *info) {
  *info = (struct sysinfo){.totalram = ADDRESSES, .freeram = ADDRESSES - memory_size(), .procs = 1, .mem_unit = 1};
  return 0;
}

void tabgrid_sleep(u64 ns) {
  u64 wish[6] = {[2] = MONOTONIC, [3] = ns}, event[4];
  u32 count;
  wasi_poll_oneoff(AT(wish), AT(event), 1, AT(&count));
  tabgrid_yield();
}

void emscripten_thread_sleep(double ms) { tabgrid_sleep(ms > 0 ? ms * 1e6 : 0); }

// A file is always ready, so only a `select` on none waits.
int select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *timeout) {
  int ready = 0;
  for (int fd = 0; fd < count; fd++) ready += (reading && FD_ISSET(fd, reading)) + (writing && FD_ISSET(fd, writing));
  if (failing) FD_ZERO(failing);
  if (!ready && timeout) tabgrid_sleep(timeout->tv_sec * SECOND + timeout->tv_usec * 1000);
  return ready;
}

// No timer ever fires. A time limit that depended on the machine could not be verified anyway.
int _setitimer_js(int which, double timeout) { return 0; }
