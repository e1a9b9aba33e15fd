// Linked into C++ programs, to say what an exception was before it ends one.
#include <cstdio>
#include <cstdlib>
#include <exception>

extern "C" int tabgrid_guarded(int (*run)()) {
  try {
    return run();
  } catch (const std::exception &error) {
    std::fprintf(stderr, "Nothing caught this exception: %s\n", error.what());
  } catch (...) {
    std::fputs("Nothing caught an exception.\n", stderr);
  }
  std::abort();
}
