// POSIX threads on one core. A thread runs until it waits for another, so every host takes the same turns.
#define _GNU_SOURCE
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "wasi.h"

#define STACK_BYTES (8 << 20)
// A function that calls no other may use this much below the stack pointer.
#define RED_ZONE 128
#define MOST_KEYS 128

// One thread's copy of a `thread_local` variable, or something to call when it ends.
struct owned {
  void *key, *value;
  void (*destroy)(void *);
  struct owned *next;
};

struct thread {
  int id, has_ended;
  struct thread *next;
  void *(*start)(void *), *value;
  char *stack;
  size_t stack_bytes;
  void *specific[MOST_KEYS];
  struct owned *variables, *endings;
};

__attribute__((import_module("tabgrid"), import_name("switch_thread"))) void switch_thread(int id, u32 top, u32 limit, int ends);

// The threads that have not ended form a ring.
static struct thread first = {.next = &first}, *current = &first;
static int made, living = 1;
// How many turns in a row have ended in a wait, with nothing changed.
static int idle;
static void (*key_destructors[MOST_KEYS])(void *);
static int keys;

static void go_to_next(int ends) {
  int kept_errno = errno;
  current = current->next;
  switch_thread(current->id, AT(current->stack + current->stack_bytes), AT(current->stack + RED_ZONE), ends);
  errno = kept_errno;
}

void tabgrid_yield(void) {
  idle = 0;
  if (living > 1) go_to_next(0);
}

int sched_yield(void) { return tabgrid_yield(), 0; }

// Lets the others run. Returns 1 if all of them are waiting too, and so the time is up.
static int wait_until(const struct timespec *deadline, clockid_t clock) {
  if (++idle > living && deadline) {
    struct timespec now;
    clock_gettime(clock, &now);
    int64_t ns = (deadline->tv_sec - now.tv_sec) * 1000000000 + deadline->tv_nsec - now.tv_nsec;
    tabgrid_sleep(ns > 0 ? ns : 0);
    return 1;
  }
  if (idle > 3 * living) fputs("Every thread of the program waits for another.\n", stderr), abort();
  if (living > 1) go_to_next(0);
  return 0;
}

#define WAIT_WHILE(condition, deadline, clock)                         \
  while (condition)                                                    \
    if (wait_until(deadline, clock) && (condition)) return ETIMEDOUT; \
  idle = 0

static void run_endings(void) {
  for (struct owned *each; (each = current->endings); free(each)) {
    current->endings = each->next;
    each->destroy(each->value);
  }
}

_Noreturn void pthread_exit(void *value) {
  run_endings();
  for (int key = 0; key < keys; key++) {
    void *own = current->specific[key];
    current->specific[key] = NULL;
    if (own && key_destructors[key]) key_destructors[key](own);
  }
  if (--living == 0) exit(0);
  struct thread *before = current;
  while (before->next != current) before = before->next;
  before->next = current->next;
  current->value = value, current->has_ended = 1, idle = 0;
  go_to_next(1);
  __builtin_trap();
}

__attribute__((export_name("tabgrid:thread"))) void tabgrid_thread(void) { pthread_exit(current->start(current->value)); }

int pthread_create(pthread_t *handle, const pthread_attr_t *wishes, void *(*start)(void *), void *value) {
  size_t size = wishes ? wishes->__u.__s[0] : 0;
  size = (size > STACK_BYTES ? size : STACK_BYTES) & ~15ul;
  struct thread *thread = malloc(sizeof *thread), *last = current;
  char *stack = aligned_alloc(16, size);
  if (!thread || !stack) return free(thread), free(stack), EAGAIN;
  while (last->next != current) last = last->next;
  *thread = (struct thread){++made, 0, current, start, value, stack, size};
  last->next = thread, living++, idle = 0;
  *handle = (pthread_t)thread;
  return 0;
}

int pthread_join(pthread_t handle, void **value) {
  struct thread *thread = (struct thread *)handle;
  if (thread == current) return EDEADLK;
  WAIT_WHILE(!thread->has_ended, NULL, 0);
  if (value) *value = thread->value;
  for (struct owned *each; (each = thread->variables); free(each->value), free(each)) thread->variables = each->next;
  if (thread != &first) free(thread->stack), free(thread);
  return 0;
}

int pthread_detach(pthread_t handle) { return 0; }
int pthread_cancel(pthread_t handle) { tabgrid_refuse("pthread_cancel"); }
pthread_t pthread_self(void) { return (pthread_t)current; }
int pthread_attr_init(pthread_attr_t *wishes) { return *wishes = (pthread_attr_t){0}, 0; }
int pthread_attr_setstacksize(pthread_attr_t *wishes, size_t size) { return wishes->__u.__s[0] = size, 0; }

int pthread_key_create(pthread_key_t *key, void (*destroy)(void *)) {
  if (keys == MOST_KEYS) return EAGAIN;
  key_destructors[*key = keys++] = destroy;
  return 0;
}

int pthread_key_delete(pthread_key_t key) { return key_destructors[key] = NULL, 0; }
void *pthread_getspecific(pthread_key_t key) { return current->specific[key]; }
int pthread_setspecific(pthread_key_t key, const void *value) { return current->specific[key] = (void *)value, 0; }

static struct owned *own(struct owned **list, struct owned entry) {
  struct owned *copy = malloc(sizeof *copy);
  if (!copy) abort();
  *copy = entry, copy->next = *list;
  return *list = copy;
}

// The compiler turns each use of a `thread_local` into this call. The first thread's copy is kept at hand.
struct variable {
  size_t size, alignment;
  void *of_first, *initial;
};

__attribute__((noinline)) static void *find_variable(struct variable *variable) {
  for (struct owned *each = current->variables; each; each = each->next) {
    if (each->key == variable) return each->value;
  }
  void *copy = aligned_alloc(variable->alignment < 16 ? 16 : variable->alignment, variable->size);
  if (!copy) abort();
  if (variable->initial) memcpy(copy, variable->initial, variable->size);
  else memset(copy, 0, variable->size);
  if (current == &first) return variable->of_first = copy;
  return own(&current->variables, (struct owned){variable, copy})->value;
}

void *__emutls_get_address(struct variable *variable) {
  return current == &first && variable->of_first ? variable->of_first : find_variable(variable);
}

int __cxa_thread_atexit(void (*destroy)(void *), void *value, void *library) {
  if (current == &first && !first.endings) atexit(run_endings);
  return own(&current->endings, (struct owned){NULL, value, destroy}), 0;
}

// Each kind of lock keeps a few numbers in the library's own type, which starts as zeros.
struct mutex { int type, owner, count; };
struct condition { int signals, clock; };
struct barrier { int size, arrived, round; };

int pthread_mutexattr_init(pthread_mutexattr_t *wishes) { return wishes->__attr = 0, 0; }
int pthread_mutexattr_settype(pthread_mutexattr_t *wishes, int type) { return wishes->__attr = type, 0; }

int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *wishes) {
  return *(struct mutex *)mutex = (struct mutex){wishes ? wishes->__attr : 0}, 0;
}

int pthread_mutex_trylock(pthread_mutex_t *given) {
  struct mutex *mutex = (struct mutex *)given;
  if (mutex->count && (mutex->owner != current->id || mutex->type != PTHREAD_MUTEX_RECURSIVE)) return tabgrid_yield(), EBUSY;
  return mutex->owner = current->id, mutex->count++, 0;
}

int pthread_mutex_timedlock(pthread_mutex_t *given, const struct timespec *deadline) {
  struct mutex *mutex = (struct mutex *)given;
  WAIT_WHILE(mutex->count && mutex->owner != current->id, deadline, CLOCK_REALTIME);
  return mutex->owner = current->id, mutex->count++, 0;
}

int pthread_mutex_lock(pthread_mutex_t *mutex) { return pthread_mutex_timedlock(mutex, NULL); }
int pthread_mutex_unlock(pthread_mutex_t *mutex) { return ((struct mutex *)mutex)->count--, idle = 0; }

int pthread_condattr_init(pthread_condattr_t *wishes) { return wishes->__attr = 0, 0; }
int pthread_condattr_setclock(pthread_condattr_t *wishes, clockid_t clock) { return wishes->__attr = clock, 0; }

int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *wishes) {
  return *(struct condition *)condition = (struct condition){0, wishes ? wishes->__attr : 0}, 0;
}

int pthread_cond_broadcast(pthread_cond_t *condition) { return ((struct condition *)condition)->signals++, idle = 0; }
int pthread_cond_signal(pthread_cond_t *condition) { return pthread_cond_broadcast(condition); }

static int await_signal(struct condition *condition, int signals, const struct timespec *deadline) {
  WAIT_WHILE(condition->signals == signals, deadline, condition->clock);
  return 0;
}

int pthread_cond_timedwait(pthread_cond_t *given, pthread_mutex_t *mutex, const struct timespec *deadline) {
  struct condition *condition = (struct condition *)given;
  pthread_mutex_unlock(mutex);
  int error = await_signal(condition, condition->signals, deadline);
  return pthread_mutex_lock(mutex), error;
}

int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) { return pthread_cond_timedwait(condition, mutex, NULL); }

int pthread_barrier_init(pthread_barrier_t *barrier, const pthread_barrierattr_t *wishes, unsigned size) {
  return *(struct barrier *)barrier = (struct barrier){size}, 0;
}

int pthread_barrier_wait(pthread_barrier_t *given) {
  struct barrier *barrier = (struct barrier *)given;
  int round = barrier->round;
  idle = 0;
  if (++barrier->arrived == barrier->size) return barrier->arrived = 0, barrier->round++, PTHREAD_BARRIER_SERIAL_THREAD;
  WAIT_WHILE(barrier->round == round, NULL, 0);
  return 0;
}

// The number of readers, or -1 for a writer.
#define HOLDERS(lock) (*(int *)(lock))

int pthread_rwlock_init(pthread_rwlock_t *lock, const pthread_rwlockattr_t *wishes) { return HOLDERS(lock) = 0; }
int pthread_rwlock_unlock(pthread_rwlock_t *lock) { return HOLDERS(lock) = HOLDERS(lock) < 0 ? 0 : HOLDERS(lock) - 1, idle = 0; }
int pthread_rwlock_tryrdlock(pthread_rwlock_t *lock) { return HOLDERS(lock) < 0 ? (tabgrid_yield(), EBUSY) : (HOLDERS(lock)++, 0); }
int pthread_rwlock_trywrlock(pthread_rwlock_t *lock) { return HOLDERS(lock) ? (tabgrid_yield(), EBUSY) : (HOLDERS(lock)--, 0); }

int pthread_rwlock_rdlock(pthread_rwlock_t *lock) {
  WAIT_WHILE(HOLDERS(lock) < 0, NULL, 0);
  return pthread_rwlock_tryrdlock(lock);
}

int pthread_rwlock_wrlock(pthread_rwlock_t *lock) {
  WAIT_WHILE(HOLDERS(lock), NULL, 0);
  return pthread_rwlock_trywrlock(lock);
}

int pthread_spin_init(pthread_spinlock_t *lock, int is_shared) { return HOLDERS(lock) = 0; }
int pthread_spin_lock(pthread_spinlock_t *lock) { return pthread_rwlock_wrlock((pthread_rwlock_t *)lock); }
int pthread_spin_trylock(pthread_spinlock_t *lock) { return pthread_rwlock_trywrlock((pthread_rwlock_t *)lock); }
int pthread_spin_unlock(pthread_spinlock_t *lock) { return pthread_rwlock_unlock((pthread_rwlock_t *)lock); }

static int take(sem_t *semaphore, const struct timespec *deadline) {
  WAIT_WHILE(HOLDERS(semaphore) == 0, deadline, CLOCK_REALTIME);
  return HOLDERS(semaphore)--, 0;
}

int sem_init(sem_t *semaphore, int is_shared, unsigned value) { return HOLDERS(semaphore) = value, 0; }
int sem_post(sem_t *semaphore) { return HOLDERS(semaphore)++, idle = 0; }
int sem_getvalue(sem_t *semaphore, int *value) { return *value = HOLDERS(semaphore), 0; }
int sem_timedwait(sem_t *semaphore, const struct timespec *deadline) { return take(semaphore, deadline) ? (errno = ETIMEDOUT, -1) : 0; }
int sem_wait(sem_t *semaphore) { return sem_timedwait(semaphore, NULL); }
int sem_trywait(sem_t *semaphore) { return HOLDERS(semaphore) ? sem_wait(semaphore) : (tabgrid_yield(), errno = EAGAIN, -1); }
