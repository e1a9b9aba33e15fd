#pragma once
#include <gnu-order.h>

#define sort_heap __llvm_sort_heap
#include_next <__algorithm/sort_heap.h>
#undef sort_heap
__GNU_PUBLISH(sort_heap, 2)
