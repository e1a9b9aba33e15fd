// The same generator gives the same order as with GCC.
#pragma once
#include <__algorithm/iter_swap.h>
#include <__random/uniform_int_distribution.h>
#include <stdlib.h>

#define shuffle __llvm_shuffle
#define random_shuffle __llvm_random_shuffle
#include_next <__algorithm/shuffle.h>
#undef shuffle
#undef random_shuffle

_LIBCPP_BEGIN_NAMESPACE_STD

/** While the generator's range allows, one draw places two elements. */
template <class _At, class _Source> void shuffle(_At __first, _At __last, _Source &&__source) {
  unsigned long __size = __last - __first, __next = 1;
  bool __in_pairs = __size > 0 && ((__source.max)() - (__source.min)()) / __size >= __size;
  for (; __next < __size && (!__in_pairs || (__size - __next) % 2); __next++) {
    std::iter_swap(__first + __next, __first + std::__draw_up_to(__source, __next));
  }
  for (; __next < __size; __next += 2) {
    unsigned long __both = std::__draw_up_to(__source, (__next + 1) * (__next + 2) - 1);
    std::iter_swap(__first + __next, __first + __both / (__next + 2));
    std::iter_swap(__first + (__next + 1), __first + __both % (__next + 2));
  }
}

template <class _At, class _Below> void random_shuffle(_At __first, _At __last, _Below &&__below) {
  for (long __next = 1; __next < __last - __first; __next++) std::iter_swap(__first + __next, __first + __below(__next + 1));
}

inline long __rand_below(long __count) { return ::rand() % __count; }
template <class _At> void random_shuffle(_At __first, _At __last) { std::random_shuffle(__first, __last, __rand_below); }

_LIBCPP_END_NAMESPACE_STD
