#pragma once
#include <gnu-order.h>

#define nth_element __llvm_nth_element
#include_next <__algorithm/nth_element.h>
#undef nth_element
__GNU_PUBLISH(nth_element, 3)
