// A stencil that the compiler vectorises: heat spreading over a plate.
#include <stdio.h>

#define N 256

static double plate[N][N], next[N][N];

static void spread(double (*restrict to)[N], double (*restrict from)[N]) {
  for (int y = 1; y < N - 1; y++)
    for (int x = 1; x < N - 1; x++)
      to[y][x] = 0.25 * (from[y - 1][x] + from[y + 1][x] + from[y][x - 1] + from[y][x + 1]);
}

int main(void) {
  for (int y = 0; y < N; y++)
    for (int x = 0; x < N; x++) plate[y][x] = next[y][x] = y == 0 ? 100 : 20;
  for (int step = 0; step < 15000; step++) spread(next, plate), spread(plate, next);
  printf("centre = %.17g\n", plate[N / 2][N / 2]);
}
