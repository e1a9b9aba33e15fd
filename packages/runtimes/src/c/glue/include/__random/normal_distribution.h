// Marsaglia's polar method makes two numbers at a time. GCC gives the second first.
#pragma once
#define normal_distribution __llvm_normal
#include_next <__random/normal_distribution.h>
#undef normal_distribution

_LIBCPP_BEGIN_NAMESPACE_STD

template <class _Real = double> class normal_distribution : public __llvm_normal<_Real> {
  _Real __spare = 0;
  bool __has_spare = false;

 public:
  typedef typename __llvm_normal<_Real>::param_type param_type;
  normal_distribution() {}
  explicit normal_distribution(_Real __mean, _Real __deviation = 1) : __llvm_normal<_Real>(__mean, __deviation) {}
  explicit normal_distribution(const param_type &__given) : __llvm_normal<_Real>(__given) {}

  void reset() { __has_spare = false; }
  template <class _Source> _Real operator()(_Source &__source) { return (*this)(__source, this->param()); }
  template <class _Source> _Real operator()(_Source &__source, const param_type &__given) {
    _Real __drawn = __spare;
    if ((__has_spare = !__has_spare)) {
      uniform_real_distribution<_Real> __side(-1, 1);
      _Real __square;
      do __spare = __side(__source), __drawn = __side(__source), __square = __spare * __spare + __drawn * __drawn;
      while (__square > 1 || __square == 0);
      _Real __scale = std::sqrt(-2 * std::log(__square) / __square);
      __spare *= __scale, __drawn *= __scale;
    }
    return __drawn * __given.stddev() + __given.mean();
  }
};

_LIBCPP_END_NAMESPACE_STD
