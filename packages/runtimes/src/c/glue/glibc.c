// Where a program would get another answer from musl than from the C library of Linux.
#define _GNU_SOURCE
#include <getopt.h>
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// An additive generator. The size of its table chooses its kind, and kind 0 is a linear one.
static const int LENGTHS[] = {1, 7, 15, 31, 63}, GAPS[] = {0, 3, 1, 3, 1};
enum { KINDS = 5, USUAL_KIND = 3 };

static uint32_t usual[1 + 31];
// The word before the table holds the kind and the position while another table is in use.
static uint32_t *table;
static int kind = USUAL_KIND, rear, front;

long random(void) {
  if (!table) srandom(1);
  if (kind == 0) return table[0] = (table[0] * 1103515245 + 12345) & 0x7fffffff;
  uint32_t sum = table[front] += table[rear];
  if (++front == LENGTHS[kind]) front = 0;
  if (++rear == LENGTHS[kind]) rear = 0;
  return sum >> 1;
}

void srandom(unsigned seed) {
  if (!table) table = usual + 1;
  int64_t word = (int32_t)(table[0] = seed ? seed : 1);
  if (kind == 0) return;
  for (int at = 1; at < LENGTHS[kind]; at++) {
    word = 16807 * word % 2147483647;
    table[at] = word += word < 0 ? 2147483647 : 0;
  }
  rear = 0, front = GAPS[kind];
  for (int skipped = 0; skipped < 10 * LENGTHS[kind]; skipped++) random();
}

static char *put_aside(void) {
  if (!table) srandom(1);
  table[-1] = kind + KINDS * rear;
  return (char *)(table - 1);
}

char *initstate(unsigned seed, char *state, size_t size) {
  if (size < 8) return NULL;
  char *before = put_aside();
  table = (uint32_t *)state + 1;
  kind = size < 32 ? 0 : size < 64 ? 1 : size < 128 ? 2 : size < 256 ? 3 : 4;
  rear = 0;
  srandom(seed), put_aside();
  return before;
}

char *setstate(char *state) {
  char *before = put_aside();
  table = (uint32_t *)state + 1;
  kind = table[-1] % KINDS, rear = table[-1] / KINDS, front = (rear + GAPS[kind]) % LENGTHS[kind];
  return before;
}

int rand(void) { return random(); }
void srand(unsigned seed) { srandom(seed); }

int rand_r(unsigned *seed) {
  int drawn = 0;
  for (int bits = 11, part = 0; part < 3; part++, bits = 10) {
    *seed = *seed * 1103515245 + 12345;
    drawn = drawn << bits ^ *seed >> 16 & (1 << bits) - 1;
  }
  return drawn;
}

// Linux sorts by merging, so equal items keep their order, and results often depend on that.
struct order {
  int (*plain)(const void *, const void *);
  int (*with_extra)(const void *, const void *, void *);
  void *extra;
  size_t size;
  char *spare;
};

static inline void move(char *to, const char *from, size_t size) {
  if (size == 4) memcpy(to, from, 4);
  else if (size == 8) memcpy(to, from, 8);
  else if (size == 16) memcpy(to, from, 16);
  else memcpy(to, from, size);
}

static void merge_sort(char *items, size_t count, const struct order *by) {
  size_t size = by->size;
  char *middle = items + count / 2 * size, *end = items + count * size;
  if (count / 2 > 1) merge_sort(items, count / 2, by);
  if (count - count / 2 > 1) merge_sort(middle, count - count / 2, by);
  char *left = items, *right = middle, *merged = by->spare;
  for (; left < middle && right < end; merged += size) {
    int is_left = (by->plain ? by->plain(left, right) : by->with_extra(left, right, by->extra)) <= 0;
    move(merged, is_left ? left : right, size);
    left += is_left ? size : 0, right += is_left ? 0 : size;
  }
  for (; left < middle; left += size, merged += size) move(merged, left, size);
  for (char *from = by->spare; from < merged; from += size, items += size) move(items, from, size);
}

static void sort(void *items, size_t count, struct order by) {
  if (count < 2 || by.size == 0) return;
  by.spare = malloc(count * by.size);
  if (!by.spare) abort();
  merge_sort(items, count, &by);
  free(by.spare);
}

void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  sort(items, count, (struct order){.plain = compare, .size = size});
}

void qsort_r(void *items, size_t count, size_t size, int (*compare)(const void *, const void *, void *), void *extra) {
  sort(items, count, (struct order){.with_extra = compare, .extra = extra, .size = size});
}

int __real_getopt(int count, char *const args[], const char *letters);

// Linux finds options after other arguments too. musl does so only in `getopt_long`, which calls `getopt`.
int __wrap_getopt(int count, char *const args[], const char *letters) {
  static int is_inside;
  if (is_inside) return __real_getopt(count, args, letters);
  is_inside = 1;
  int letter = getopt_long(count, args, letters, NULL, NULL);
  is_inside = 0;
  return letter;
}

int backtrace(void **frames, int room) { return 0; }
char **backtrace_symbols(void *const *frames, int count) { return calloc(1, sizeof(char *)); }
void backtrace_symbols_fd(void *const *frames, int count, int fd) {}

// Any size will do, and not only a multiple of the alignment.
void *aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }
