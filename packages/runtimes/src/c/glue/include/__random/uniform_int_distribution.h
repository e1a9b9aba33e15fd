// The same generator gives the same numbers as with GCC 11 and later.
#pragma once
#define uniform_int_distribution __llvm_uniform_int
#include_next <__random/uniform_int_distribution.h>
#undef uniform_int_distribution

_LIBCPP_BEGIN_NAMESPACE_STD

/** Lemire's method, for a generator that fills a `_Word`. */
template <class _Word, class _Twice, class _Source> _Word __draw_below(_Source &__source, _Word __count) {
  for (;;) {
    _Twice __product = _Twice(_Word(__source())) * __count;
    _Word __low = _Word(__product);
    if (__low >= __count || __low >= _Word(-__count) % __count) return __product >> 8 * sizeof(_Word);
  }
}

template <class _Source> unsigned long __draw_up_to(_Source &__source, unsigned long __most) {
  const unsigned long __least = (__source.min)(), __span = (__source.max)() - __least;
  if (__span == __most) return __source() - __least;
  if (__span > __most && __span == ~0ul) return std::__draw_below<unsigned long, __uint128_t>(__source, __most + 1);
  if (__span > __most && __span == ~0u) return std::__draw_below<unsigned, unsigned long>(__source, __most + 1);
  for (;;) {
    if (__span > __most) {
      unsigned long __drawn = (__source() - __least) / (__span / (__most + 1));
      if (__drawn <= __most) return __drawn;
    } else {
      unsigned long __high = (__span + 1) * std::__draw_up_to(__source, __most / (__span + 1));
      unsigned long __drawn = __high + (__source() - __least);
      if (__drawn <= __most && __drawn >= __high) return __drawn;
    }
  }
}

template <class _Int = int> struct uniform_int_distribution : __llvm_uniform_int<_Int> {
  typedef typename __llvm_uniform_int<_Int>::param_type param_type;
  uniform_int_distribution() {}
  explicit uniform_int_distribution(_Int __a, _Int __b = (numeric_limits<_Int>::max)()) : __llvm_uniform_int<_Int>(__a, __b) {}
  explicit uniform_int_distribution(const param_type &__given) : __llvm_uniform_int<_Int>(__given) {}

  template <class _Source> _Int operator()(_Source &__source) { return (*this)(__source, this->param()); }
  template <class _Source> _Int operator()(_Source &__source, const param_type &__given) {
    return __given.a() + std::__draw_up_to(__source, (unsigned long)__given.b() - (unsigned long)__given.a());
  }
};

_LIBCPP_END_NAMESPACE_STD
