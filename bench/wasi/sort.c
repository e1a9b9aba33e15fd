// Calls through a pointer: a merge sort with a comparator. It is not qsort, since the two builds'
// C libraries sort by different algorithms.
#include <stdio.h>
#include <string.h>

#define N 200000

typedef int (*order)(const unsigned *, const unsigned *);

static unsigned values[N], spare[N];

static int rising(const unsigned *a, const unsigned *b) { return *a < *b; }
static int falling(const unsigned *a, const unsigned *b) { return *a > *b; }

static void sort(unsigned *items, int count, order before) {
  if (count < 2) return;
  int half = count / 2, left = 0, right = half, out = 0;
  sort(items, half, before), sort(items + half, count - half, before);
  while (left < half)
    spare[out++] = right < count && before(items + right, items + left) ? items[right++] : items[left++];
  memcpy(items, spare, out * sizeof *items);
}

int main(void) {
  unsigned seed = 1, sum = 0;
  for (int round = 0; round < 60; round++) {
    for (int i = 0; i < N; i++) values[i] = seed = seed * 69069 + 1;
    sort(values, N, round % 2 ? rising : falling);
    sum = sum * 31 + values[N / 3];
  }
  printf("sum = %u\n", sum);
}
