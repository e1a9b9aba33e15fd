// Floating point: gravity between 256 bodies.
#include <math.h>
#include <stdio.h>

#define N 256

static double position[N][3], velocity[N][3];

int main(void) {
  unsigned seed = 1;
  for (int i = 0; i < N; i++)
    for (int k = 0; k < 3; k++) position[i][k] = (seed = seed * 69069 + 1) / 4294967296.0;
  for (int step = 0; step < 5000; step++) {
    for (int i = 0; i < N; i++)
      for (int j = 0; j < i; j++) {
        double d[3], square = 0.01;
        for (int k = 0; k < 3; k++) d[k] = position[j][k] - position[i][k], square += d[k] * d[k];
        double pull = 1e-5 / (square * sqrt(square));
        for (int k = 0; k < 3; k++) velocity[i][k] += pull * d[k], velocity[j][k] -= pull * d[k];
      }
    for (int i = 0; i < N; i++)
      for (int k = 0; k < 3; k++) position[i][k] += 0.01 * velocity[i][k];
  }
  printf("x = %.17g\n", position[0][0]);
}
