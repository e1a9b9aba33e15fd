// Recursion: counts the ways to place 15 queens.
#include <stdio.h>

static long place(unsigned all, unsigned columns, unsigned left, unsigned right) {
  if (columns == all) return 1;
  long ways = 0;
  for (unsigned open = all & ~(columns | left | right); open; open &= open - 1) {
    unsigned bit = open & -open;
    ways += place(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return ways;
}

int main(void) {
  printf("%ld solutions\n", place((1 << 15) - 1, 0, 0, 0));
}
