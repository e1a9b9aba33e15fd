// Answers the instructions by which a program asks an x86 processor about itself.
#include <stdint.h>
#include <time.h>

enum { EAX, EBX, ECX, EDX };

// Up to SSE4.1, which WebAssembly's vectors stand in for.
void tabgrid_cpuid(unsigned registers[4]) {
  unsigned leaf = registers[EAX];
  registers[EAX] = leaf == 0 ? 1 : 0;
  registers[EBX] = 0;
  registers[ECX] = leaf == 1 ? 1 << 0 | 1 << 9 | 1 << 19 : 0;
  registers[EDX] = leaf == 1 ? 1 << 25 | 1 << 26 : 0;
}

void tabgrid_rdtsc(unsigned registers[4]) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  uint64_t ns = now.tv_sec * 1000000000ull + now.tv_nsec;
  registers[EAX] = ns, registers[EDX] = ns >> 32;
}

void tabgrid_xgetbv(unsigned registers[4]) { registers[EAX] = 3, registers[EDX] = 0; }
