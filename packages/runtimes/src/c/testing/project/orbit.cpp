#include "orbit.h"

long follow(long start, long rounds) {
  unsigned long state = start;
  while (rounds--) state = (state ^ state >> 31) * 2862933555777941757ul + 3;
  if (start % 2) throw Escaped(state >> 8);
  return state >> 8;
}
