#pragma once
#include <gnu-order.h>

#define make_heap __llvm_make_heap
#include_next <__algorithm/make_heap.h>
#undef make_heap
__GNU_PUBLISH(make_heap, 2)
