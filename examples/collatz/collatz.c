// Finds the number in [from, from + count) that takes the most Collatz steps to reach 1.
//
//   tabgrid build collatz.c -o collatz.wasm
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  if (argc != 3) {
    fprintf(stderr, "usage: collatz FROM COUNT\n");
    return 2;
  }
  unsigned long long from = strtoull(argv[1], NULL, 10), count = strtoull(argv[2], NULL, 10);
  unsigned long long best = from;
  int most = 0;
  for (unsigned long long start = from; start < from + count; start++) {
    int steps = 0;
    for (unsigned long long n = start; n > 1; steps++) n = n % 2 ? 3 * n + 1 : n / 2;
    if (steps > most) most = steps, best = start;
  }
  printf("{\"start\": %llu, \"steps\": %d}\n", best, most);
  return 0;
}
