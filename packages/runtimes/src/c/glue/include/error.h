#pragma once

#ifdef __cplusplus
extern "C"
#endif
void error(int status, int number, const char *format, ...);
