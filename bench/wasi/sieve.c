// The shortest of loops: a segmented sieve of Eratosthenes.
#include <stdio.h>
#include <string.h>

#define SEGMENT 32768
#define SEGMENTS 20000

static char small[SEGMENT], composite[SEGMENT];
static unsigned primes[SEGMENT], offsets[SEGMENT];

int main(void) {
  unsigned known = 0;
  for (unsigned n = 2; n < SEGMENT; n++) {
    if (small[n]) continue;
    unsigned multiple = n;
    for (; multiple < SEGMENT; multiple += n) small[multiple] = 1;
    primes[known] = n, offsets[known++] = multiple - SEGMENT;
  }
  unsigned count = known;
  for (int segment = 1; segment < SEGMENTS; segment++) {
    memset(composite, 0, SEGMENT);
    for (unsigned i = 0; i < known; i++) {
      unsigned at = offsets[i];
      for (; at < SEGMENT; at += primes[i]) composite[at] = 1;
      offsets[i] = at - SEGMENT;
    }
    for (int at = 0; at < SEGMENT; at++) count += !composite[at];
  }
  printf("%u primes\n", count);
}
