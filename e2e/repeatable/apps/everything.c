// Touches all that could depend on the host or on an earlier task. Its outputs are compared whole.
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static int served;

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  time_t start = time(NULL);
  srand(start);
  setlocale(LC_ALL, "");
  printf("start %lld, %s", (long long)start, asctime(localtime(&start)));
  printf("served %d, left %d\n", served++, fopen("/tmp/left", "r") != NULL);
  FILE *left = fopen("/tmp/left", "w");
  double began = seconds(), x = 1;
  for (int step = 0; step < atoi(argv[1]); step++) {
    for (int i = 0; i < 600000; i++) x = fmod(x + 5 * sin(x), 6.283);
    unsigned entropy;
    getentropy(&entropy, sizeof entropy);
    fprintf(left, "%d\n", step);
    printf("%d %u %.17g after %.9f s\n", rand(), entropy, x, seconds() - began);
  }
  printf("wrote %ld\n", ftell(left));
}
