#include <stdexcept>

struct Escaped : std::range_error {
  long state;
  explicit Escaped(long state) : std::range_error("escaped"), state(state) {}
};

long follow(long start, long rounds);
