// The output depends on every draw and on a data file, and on no clock.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
  int turns = atoi(argv[1]);
  FILE *salt = fopen("salt.txt", "r"), *trail = fopen("out/trail.txt", "w");
  if (!salt || !trail) return perror("fopen"), 1;
  fputs("from turn 0\n", stderr);
  uint32_t mixed = 0, draw;
  for (int letter; (letter = fgetc(salt)) != EOF;) mixed += letter;
  for (int turn = 0; turn < turns; turn++) {
    if (getentropy(&draw, sizeof draw)) return perror("getentropy"), 1;
    mixed ^= draw;
    for (int i = 0; i < 1000000; i++) mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6d;
    if (turn % 100 == 0) fprintf(trail, "%u\n", mixed);
  }
  printf("{\"mixed\": %u}\n", mixed);
  return 0;
}
