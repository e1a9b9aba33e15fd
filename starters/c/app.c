// An ordinary program, run once for each row. It needs no code for checkpoints.
// The row is also on stdin as JSON, and files written to out/ come back with the result.
#include <stdio.h>
#include <stdlib.h>

static int is_prime(long n) {
  for (long divisor = 2; divisor * divisor <= n; divisor++)
    if (n % divisor == 0) return 0;
  return n > 1;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fprintf(stderr, "Give two arguments: START END\n");
    return 1; // Any status but 0 fails the attempt.
  }
  long start = atol(argv[1]), end = atol(argv[2]), primes = 0;
  fprintf(stderr, "Counting from %ld to %ld\n", start, end); // The log.
  for (long n = start; n < end; n++) primes += is_prime(n);
  printf("{\"primes\": %ld}\n", primes); // The output.
  return 0;
}
