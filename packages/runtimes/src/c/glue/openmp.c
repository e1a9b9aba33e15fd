// What clang's OpenMP calls, for a team of one thread. Merely ignoring the pragmas would share `private` variables.
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

#include "wasi.h"

typedef void *P;

#define MOST_SHARED 32
#define P1 P
#define P2 P1, P1
#define P4 P2, P2
#define P8 P4, P4
#define A1(at) shared[at]
#define A2(at) A1(at), A1(at + 1)
#define A4(at) A2(at), A2(at + 2)
#define A8(at) A4(at), A4(at + 4)

int __kmpc_global_thread_num(P where) { return 0; }

// WebAssembly checks the number of arguments in a call, so each number needs a call of its own.
// The lists of types and of values stay in brackets until they are used.
#define OPEN(...) __VA_ARGS__
#define CASE(count, types, values, more_types, more_values) \
  case count: return ((void (*)(OPEN types, OPEN more_types))region)(OPEN values, OPEN more_values);
#define EIGHT_MORE(base, types, values)                                                  \
  CASE(base + 1, types, values, (P1), (A1(base)))                                        \
  CASE(base + 2, types, values, (P2), (A2(base)))                                        \
  CASE(base + 3, types, values, (P2, P1), (A2(base), A1(base + 2)))                      \
  CASE(base + 4, types, values, (P4), (A4(base)))                                        \
  CASE(base + 5, types, values, (P4, P1), (A4(base), A1(base + 4)))                      \
  CASE(base + 6, types, values, (P4, P2), (A4(base), A2(base + 4)))                      \
  CASE(base + 7, types, values, (P4, P2, P1), (A4(base), A2(base + 4), A1(base + 6)))    \
  CASE(base + 8, types, values, (P8), (A8(base)))

void __kmpc_fork_call(P where, int count, P region, ...) {
  P shared[MOST_SHARED];
  int thread = 0;
  va_list rest;
  va_start(rest, region);
  for (int at = 0; at < count && at < MOST_SHARED; at++) shared[at] = va_arg(rest, P);
  switch (count) {
    case 0: return ((void (*)(int *, int *))region)(&thread, &thread);
    EIGHT_MORE(0, (P2), (&thread, &thread))
    EIGHT_MORE(8, (P2, P8), (&thread, &thread, A8(0)))
    EIGHT_MORE(16, (P2, P8, P8), (&thread, &thread, A8(0), A8(8)))
    EIGHT_MORE(24, (P2, P8, P8, P8), (&thread, &thread, A8(0), A8(8), A8(16)))
  }
  tabgrid_refuse("an OpenMP region that shares over 32 variables");
}

// A loop's bounds wait here between its start and its one chunk. Nothing else runs in between.
static struct { int64_t first, last, step; int is_due; } loop;

#define LOOPS(suffix, type, step_type)                                                                             \
  void __kmpc_for_static_init_##suffix(P where, int thread, int how, int *is_last, type *first, type *last,        \
                                       step_type *stride, step_type step, step_type chunk) {                       \
    *is_last = 1, *stride = *last - *first + 1;                                                                    \
  }                                                                                                                \
  void __kmpc_dispatch_init_##suffix(P where, int thread, int how, type first, type last, step_type step,          \
                                     step_type chunk) {                                                            \
    loop.first = first, loop.last = last, loop.step = step, loop.is_due = 1;                                       \
  }                                                                                                                \
  int __kmpc_dispatch_next_##suffix(P where, int thread, int *is_last, type *first, type *last, step_type *step) { \
    if (!loop.is_due) return 0;                                                                                    \
    *is_last = 1, *first = loop.first, *last = loop.last, *step = loop.step, loop.is_due = 0;                      \
    return 1;                                                                                                      \
  }                                                                                                                \
  void __kmpc_dispatch_fini_##suffix(P where, int thread) {}

LOOPS(4, int32_t, int32_t)
LOOPS(4u, uint32_t, int32_t)
LOOPS(8, int64_t, int64_t)
LOOPS(8u, uint64_t, int64_t)

// A task runs as soon as it is made, which meets any of its dependencies.
struct task { P shared; int (*run)(int, struct task *); };

struct task *__kmpc_omp_task_alloc(P where, int thread, int flags, size_t size, size_t shared_size, P run) {
  size = (size + 15) & ~15ul;
  struct task *task = calloc(1, size + shared_size);
  if (!task) abort();
  *task = (struct task){(char *)task + size, run};
  return task;
}

int __kmpc_omp_task(P where, int thread, struct task *task) { return task->run(thread, task), free(task), 0; }
int __kmpc_omp_task_with_deps(P where, int thread, struct task *task, int, P, int, P) { return __kmpc_omp_task(where, thread, task); }
void __kmpc_omp_task_complete_if0(P where, int thread, struct task *task) { free(task); }

#define NOTHING(name, ...) void name(__VA_ARGS__) {}
#define GIVES(value, name, ...) int name(__VA_ARGS__) { return value; }

NOTHING(__kmpc_for_static_fini, P, int)
NOTHING(__kmpc_dispatch_deinit, P, int)
NOTHING(__kmpc_barrier, P, int)
NOTHING(__kmpc_flush, P)
NOTHING(__kmpc_critical, P, int, P)
NOTHING(__kmpc_critical_with_hint, P, int, P, int)
NOTHING(__kmpc_end_critical, P, int, P)
NOTHING(__kmpc_end_reduce, P, int, P)
NOTHING(__kmpc_end_reduce_nowait, P, int, P)
NOTHING(__kmpc_end_single, P, int)
NOTHING(__kmpc_end_master, P, int)
NOTHING(__kmpc_end_masked, P, int)
NOTHING(__kmpc_ordered, P, int)
NOTHING(__kmpc_end_ordered, P, int)
NOTHING(__kmpc_taskgroup, P, int)
NOTHING(__kmpc_end_taskgroup, P, int)
NOTHING(__kmpc_serialized_parallel, P, int)
NOTHING(__kmpc_end_serialized_parallel, P, int)
NOTHING(__kmpc_push_num_threads, P, int, int)
NOTHING(__kmpc_push_proc_bind, P, int, int)
NOTHING(__kmpc_copyprivate, P, int, size_t, P, P, int)
NOTHING(__kmpc_omp_task_begin_if0, P, int, P)
GIVES(1, __kmpc_reduce, P, int, int, size_t, P, P, P)
GIVES(1, __kmpc_reduce_nowait, P, int, int, size_t, P, P, P)
GIVES(1, __kmpc_single, P, int)
GIVES(1, __kmpc_master, P, int)
GIVES(1, __kmpc_masked, P, int, int)
GIVES(0, __kmpc_omp_taskwait, P, int)
GIVES(0, __kmpc_omp_taskyield, P, int, int)

NOTHING(omp_set_num_threads, int)
NOTHING(omp_set_dynamic, int)
NOTHING(omp_set_nested, int)
NOTHING(omp_set_max_active_levels, int)
NOTHING(omp_set_schedule, int, int)
NOTHING(omp_init_lock, P)
NOTHING(omp_destroy_lock, P)
NOTHING(omp_set_lock, P)
NOTHING(omp_unset_lock, P)
NOTHING(omp_init_nest_lock, P)
NOTHING(omp_destroy_nest_lock, P)
NOTHING(omp_set_nest_lock, P)
NOTHING(omp_unset_nest_lock, P)
GIVES(1, omp_test_lock, P)
GIVES(1, omp_get_num_threads, void)
GIVES(1, omp_get_max_threads, void)
GIVES(1, omp_get_num_procs, void)
GIVES(1, omp_get_thread_limit, void)
GIVES(0, omp_get_thread_num, void)
GIVES(0, omp_in_parallel, void)
GIVES(0, omp_get_dynamic, void)
GIVES(0, omp_get_nested, void)
GIVES(1, omp_get_max_active_levels, void)
GIVES(1, omp_get_supported_active_levels, void)
GIVES(1, omp_get_team_size, int)
GIVES(1, omp_get_num_teams, void)
GIVES(1, omp_test_nest_lock, P)
GIVES(0, omp_get_level, void)
GIVES(0, omp_get_active_level, void)
GIVES(0, omp_get_ancestor_thread_num, int)
GIVES(0, omp_get_team_num, void)
GIVES(0, omp_get_num_devices, void)
GIVES(0, omp_get_num_places, void)
GIVES(0, omp_get_proc_bind, void)
GIVES(0, omp_get_cancellation, void)
GIVES(0, omp_get_max_task_priority, void)
GIVES(0, omp_in_final, void)

double omp_get_wtick(void) { return 1e-9; }

double omp_get_wtime(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}
