#pragma once
void tabgrid_cpuid(unsigned registers[4]) __asm__("tabgrid_cpuid");

#define bit_SSE (1 << 25)
#define bit_SSE2 (1 << 26)
#define bit_SSE3 (1 << 0)
#define bit_SSSE3 (1 << 9)
#define bit_SSE4_1 (1 << 19)
#define bit_SSE4_2 (1 << 20)
#define bit_POPCNT (1 << 23)
#define bit_OSXSAVE (1 << 27)
#define bit_AVX (1 << 28)
#define bit_AVX2 (1 << 5)

#define __cpuid_count(leaf, part, a, b, c, d)                                            \
  do {                                                                                   \
    unsigned registers_[4] = {(unsigned)(leaf), 0, (unsigned)(part), 0};                 \
    tabgrid_cpuid(registers_);                                                           \
    (a) = registers_[0], (b) = registers_[1], (c) = registers_[2], (d) = registers_[3]; \
  } while (0)
#define __cpuid(leaf, a, b, c, d) __cpuid_count(leaf, 0, a, b, c, d)

static inline unsigned __get_cpuid_max(unsigned kind, unsigned *maker) { return kind == 0; }

static inline int __get_cpuid(unsigned leaf, unsigned *a, unsigned *b, unsigned *c, unsigned *d) {
  __cpuid(leaf, *a, *b, *c, *d);
  return leaf <= 1;
}
