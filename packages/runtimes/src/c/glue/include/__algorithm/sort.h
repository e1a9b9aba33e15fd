#pragma once
#include <gnu-order.h>

#define sort __llvm_sort
#include_next <__algorithm/sort.h>
#undef sort
__GNU_PUBLISH(sort, 2)
