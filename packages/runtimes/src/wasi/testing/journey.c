// Keeps state in every place that a checkpoint must reach: locals, the heap, statics, the call
// stack, stdio's buffers, and files that are open for reading and for writing.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef uint32_t lanes __attribute__((vector_size(16)));

static uint64_t state = 88172645463325252;
/** Starts full and is then cleared, so a resumed run must not take it from the module. */
static volatile unsigned char fading[20000] = {[0 ... 19999] = 1};

static uint64_t draw(void) {
  state ^= state << 13, state ^= state >> 7, state ^= state << 17;
  return state;
}

static int by_value(const void *a, const void *b) {
  return (*(uint32_t *)a > *(uint32_t *)b) - (*(uint32_t *)a < *(uint32_t *)b);
}

__attribute__((noinline)) static uint64_t branch(int depth) {
  if (depth < 2) return draw();
  uint64_t left = branch(depth - 1);
  return (left >> 3) ^ (branch(depth - 2) * left + depth);
}

// Unwinds through a pointer, in a function named as C++ names them.
#ifdef __wasm__
static uint64_t apply(uint64_t (*)(int), int) __asm__("T apply<T, (a > b)>(T (*)(int)");
#endif
__attribute__((noinline)) static uint64_t apply(uint64_t (*work)(int), int depth) {
  uint64_t before = draw();
  return before ^ work(depth) ^ draw();
}

static uint64_t (*volatile grow)(int) = branch;

// journey ROUNDS
int main(int argc, char **argv) {
  int rounds = atoi(argv[1]);
  FILE *data = fopen("data.txt", "r"), *trail = fopen("out/trail.txt", "w+");
  if (!data || !trail) return perror("fopen"), 1;
  setvbuf(data, NULL, _IONBF, 0);
  for (int i = 0; i < 20000; i++) fading[i] = 0;
  double sum = 0;
  lanes mixed = {1, 2, 3, 4};
  for (int round = 0; round < rounds; round++) {
    int count = 20000 + 100 * round, letter = fgetc(data);
    uint32_t *values = malloc(count * sizeof *values);
    for (int i = 0; i < count; i++) values[i] = draw();
    qsort(values, count, sizeof *values, by_value);
    for (int i = 1; i < 6000000; i++) {
      sum += (draw() % 1000) / (double)i;
      mixed = (mixed << 1) + (mixed >> 3) + (uint32_t)i;
    }
    uint64_t tree = apply(grow, 30);
    printf("%d %d %u %llu %.17g %u %d\n", round, letter, values[count / 2],
           (unsigned long long)tree, sum, mixed[round % 4], fading[10000]);
    if (round % 3 == 0) fflush(stdout), fflush(trail);
    fprintf(trail, "%u\n", values[round]);
    if (round % 2) free(values);
  }
  // On a slow machine two moves can fall in one round and count as one, so the wait has an end.
  rewind(trail);
  for (int letter; (letter = fgetc(trail)) != EOF;) putchar(letter);
  return 0;
}
