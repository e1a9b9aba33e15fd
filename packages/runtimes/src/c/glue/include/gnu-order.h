// The C++ standard leaves open where equal elements end up. Programs on Linux get GCC's choices, and
// their output often shows them. These algorithms make the same choices. The headers in __algorithm/
// put them in place of LLVM's.
#pragma once
#include <__algorithm/comp.h>
#include <__algorithm/iter_swap.h>
#include <__config>
#include <__iterator/iterator_traits.h>
#include <__utility/move.h>

#define __GNU_ALGORITHM template <class _At, class _Less> _LIBCPP_CONSTEXPR_SINCE_CXX20
/** Defines std::NAME with and without a comparison. */
#define __GNU_PUBLISH(name, places)                                                 \
  _LIBCPP_BEGIN_NAMESPACE_STD                                                       \
  __GNU_ALGORITHM void name(__GNU_TYPED_##places, _Less __before) {            \
    __gnu_order::__do_##name(__GNU_NAMED_##places, __before);                  \
  }                                                                                 \
  template <class _At> _LIBCPP_CONSTEXPR_SINCE_CXX20 void name(__GNU_TYPED_##places) { \
    std::name(__GNU_NAMED_##places, __less<>());                               \
  }                                                                                 \
  _LIBCPP_END_NAMESPACE_STD
#define __GNU_TYPED_2 _At __first, _At __last
#define __GNU_NAMED_2 __first, __last
#define __GNU_TYPED_3 _At __first, _At __middle, _At __last
#define __GNU_NAMED_3 __first, __middle, __last

_LIBCPP_PUSH_MACROS
#include <__undef_macros>

namespace __gnu_order {

/** The hole sinks to a leaf, by the right child where they tie. Then the value at `__from` rises from there. */
__GNU_ALGORITHM void __refill(_At __heap, long __size, long __top, _At __from, _Less &__before) {
  typename std::iterator_traits<_At>::value_type __value = std::move(*__from);
  if (__from != __heap + __top) *__from = std::move(*(__heap + __top));
  long __hole = __top;
  for (long __child; (__child = 2 * __hole + 1) < __size; __hole = __child) {
    if (__child + 1 < __size && !__before(*(__heap + (__child + 1)), *(__heap + __child))) __child++;
    *(__heap + __hole) = std::move(*(__heap + __child));
  }
  for (; __hole > __top && __before(*(__heap + (__hole - 1) / 2), __value); __hole = (__hole - 1) / 2) {
    *(__heap + __hole) = std::move(*(__heap + (__hole - 1) / 2));
  }
  *(__heap + __hole) = std::move(__value);
}

__GNU_ALGORITHM void __do_make_heap(_At __first, _At __last, _Less &__before) {
  for (long __size = __last - __first, __top = __size / 2; __top--;) {
    __gnu_order::__refill(__first, __size, __top, __first + __top, __before);
  }
}

__GNU_ALGORITHM void __do_pop_heap(_At __first, _At __last, _Less &__before) {
  if (__last - __first > 1) __gnu_order::__refill(__first, __last - __first - 1, 0, __last - 1, __before);
}

__GNU_ALGORITHM void __do_sort_heap(_At __first, _At __last, _Less &__before) {
  for (; __last - __first > 1; --__last) __gnu_order::__do_pop_heap(__first, __last, __before);
}

/** Leaves the least elements before `__middle`, as a heap. */
__GNU_ALGORITHM void __gather(_At __first, _At __middle, _At __last, _Less &__before) {
  __gnu_order::__do_make_heap(__first, __middle, __before);
  for (_At __each = __middle; __each != __last && __first != __middle; ++__each) {
    if (__before(*__each, *__first)) __gnu_order::__refill(__first, __middle - __first, 0, __each, __before);
  }
}

__GNU_ALGORITHM void __do_partial_sort(_At __first, _At __middle, _At __last, _Less &__before) {
  __gnu_order::__gather(__first, __middle, __last, __before);
  __gnu_order::__do_sort_heap(__first, __middle, __before);
}

/** Hoare's partition around the median of three, which waits at the front. */
__GNU_ALGORITHM _At __split(_At __first, _At __last, _Less &__before) {
  _At __a = __first + 1, __b = __first + (__last - __first) / 2, __c = __last - 1;
  _At __median = __before(*__a, *__b) ? (__before(*__b, *__c) ? __b : __before(*__a, *__c) ? __c : __a)
                                      : (__before(*__a, *__c) ? __a : __before(*__b, *__c) ? __c : __b);
  std::iter_swap(__first, __median);
  for (;; ++__a) {
    while (__before(*__a, *__first)) ++__a;
    do --__last;
    while (__before(*__first, *__last));
    if (!(__a < __last)) return __a;
    std::iter_swap(__a, __last);
  }
}

__GNU_ALGORITHM void __insert_each(_At __first, _At __last, _Less &__before) {
  for (long __next = 1; __next < __last - __first; __next++) {
    _At __hole = __first + __next;
    typename std::iterator_traits<_At>::value_type __value = std::move(*__hole);
    for (; __hole != __first && __before(__value, *(__hole - 1)); --__hole) *__hole = std::move(*(__hole - 1));
    *__hole = std::move(__value);
  }
}

inline _LIBCPP_CONSTEXPR int __most_splits(long __size) { return 2 * (63 - __builtin_clzl(__size | 1)); }

__GNU_ALGORITHM void __into_runs(_At __first, _At __last, int __splits, _Less &__before) {
  while (__last - __first > 16) {
    if (__splits-- == 0) return __gnu_order::__do_partial_sort(__first, __last, __last, __before);
    _At __cut = __gnu_order::__split(__first, __last, __before);
    __gnu_order::__into_runs(__cut, __last, __splits, __before);
    __last = __cut;
  }
}

__GNU_ALGORITHM void __do_sort(_At __first, _At __last, _Less &__before) {
  __gnu_order::__into_runs(__first, __last, __most_splits(__last - __first), __before);
  __gnu_order::__insert_each(__first, __last, __before);
}

__GNU_ALGORITHM void __do_nth_element(_At __first, _At __middle, _At __last, _Less &__before) {
  if (__middle == __last) return;
  for (int __splits = __most_splits(__last - __first); __last - __first > 3;) {
    if (__splits-- == 0) {
      __gnu_order::__gather(__first, __middle + 1, __last, __before);
      return std::iter_swap(__first, __middle);
    }
    _At __cut = __gnu_order::__split(__first, __last, __before);
    (__middle < __cut ? __last : __first) = __cut;
  }
  __gnu_order::__insert_each(__first, __last, __before);
}

}  // namespace __gnu_order

_LIBCPP_POP_MACROS
