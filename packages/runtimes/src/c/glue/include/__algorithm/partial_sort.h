#pragma once
#include <gnu-order.h>

#define partial_sort __llvm_partial_sort
#include_next <__algorithm/partial_sort.h>
#undef partial_sort
__GNU_PUBLISH(partial_sort, 3)
