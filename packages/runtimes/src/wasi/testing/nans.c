// Prints NaNs that it computes from its argument, which is 0, and one that it names.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static double halved(double x, int depth) { return depth ? halved(x, depth - 1) / 2 + 1 : x; }

int main(int argc, char **argv) {
  double zero = atof(argv[1]);
  printf("%f %f %f %.1f\n", zero / zero, sqrt(zero - 1), NAN + zero, halved(zero, 200000));
}
