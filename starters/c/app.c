// An ordinary program, run once for each row. It needs no code for checkpoints.
// The row is also on stdin as JSON, and files written to out/ come back with the result.
#include <stdio.h>
#include <stdlib.h>

static int is_prime(long long n) {
  for (long long divisor = 2; divisor * divisor <= n; divisor++)
    if (n % divisor == 0) return 0;
  return n > 1;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fprintf(stderr, "Give two arguments: START END\n");
    return 1; // Any status but 0 fails the attempt.
  }
  // A long has 32 bits in WebAssembly.
  long long start = atoll(argv[1]), end = atoll(argv[2]), primes = 0;
  fprintf(stderr, "Counting from %lld to %lld\n", start, end); // The log.
  for (long long n = start; n < end; n++) primes += is_prime(n);
  printf("{\"primes\": %lld}\n", primes); // The output.
  return 0;
}
