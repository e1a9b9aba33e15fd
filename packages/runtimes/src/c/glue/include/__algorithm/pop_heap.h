#pragma once
#include <gnu-order.h>

#define pop_heap __llvm_pop_heap
#include_next <__algorithm/pop_heap.h>
#undef pop_heap
__GNU_PUBLISH(pop_heap, 2)
