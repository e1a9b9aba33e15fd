// Small functions of Linux's C library that Emscripten's lacks. A task has one processor, and no priorities.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wasi.h"

int sched_getaffinity(pid_t process, size_t size, cpu_set_t *set) { return memset(set, 0, size), CPU_SET_S(0, size, set), 0; }
int sched_setaffinity(pid_t process, size_t size, const cpu_set_t *set) { return 0; }
int sched_getcpu(void) { return 0; }
int sched_get_priority_min(int policy) { return 0; }
int sched_get_priority_max(int policy) { return 0; }
int pthread_getaffinity_np(pthread_t thread, size_t size, cpu_set_t *set) { return sched_getaffinity(0, size, set); }
int pthread_setaffinity_np(pthread_t thread, size_t size, const cpu_set_t *set) { return 0; }
int pthread_attr_setaffinity_np(pthread_attr_t *wishes, size_t size, const cpu_set_t *set) { return 0; }
int pthread_setschedparam(pthread_t thread, int policy, const struct sched_param *wishes) { return 0; }
int pthread_setname_np(pthread_t thread, const char *name) { return 0; }
int pthread_barrierattr_init(pthread_barrierattr_t *wishes) { return 0; }
int pthread_barrierattr_destroy(pthread_barrierattr_t *wishes) { return 0; }
int pthread_yield(void) { return sched_yield(); }

int __sched_cpucount(size_t size, const cpu_set_t *set) {
  int count = 0;
  while (size--) count += __builtin_popcount(((const unsigned char *)set)[size]);
  return count;
}

ssize_t getrandom(void *bytes, size_t size, unsigned flags) { return wasi_random_get(AT(bytes), size), size; }
int getdtablesize(void) { return sysconf(_SC_OPEN_MAX); }
unsigned long getauxval(unsigned long kind) { return errno = ENOENT, 0; }
int prctl(int wish, ...) { return errno = EINVAL, -1; }
void malloc_stats(void) {}

void *reallocarray(void *old, size_t count, size_t size) {
  size_t total;
  return __builtin_mul_overflow(count, size, &total) ? errno = ENOMEM, NULL : realloc(old, total);
}

void *rawmemchr(const void *start, int byte) {
  const unsigned char *at = start;
  while (*at != (unsigned char)byte) at++;
  return (void *)at;
}

static int (*visitor)(const char *, const struct stat *, int);
static int visit(const char *path, const struct stat *about, int kind, struct FTW *place) { return visitor(path, about, kind); }
int ftw(const char *path, int (*each)(const char *, const struct stat *, int), int most) {
  return visitor = each, nftw(path, visit, most, 0);
}

void error(int status, int number, const char *format, ...) {
  va_list values;
  va_start(values, format);
  fflush(stdout);
  fprintf(stderr, "%s: ", program_invocation_name);
  vfprintf(stderr, format, values);
  va_end(values);
  fprintf(stderr, number ? ": %s\n" : "\n", strerror(number));
  if (status) exit(status);
}

double gamma(double x) { return lgamma(x); }
int(isnan)(double x) { return x != x; }
int(isinf)(double x) { return (x == INFINITY) - (x == -INFINITY); }
// WebAssembly's arithmetic never traps.
int feenableexcept(int kinds) { return -1; }
int fedisableexcept(int kinds) { return 0; }
