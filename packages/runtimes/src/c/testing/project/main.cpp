// Computes inside try blocks, handlers and destructors, so that steps end in each of them.
#include <zlib.h>

#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <map>
#include <random>
#include <string>

#include "orbit.h"

const long ROUNDS = 25000000;

struct Witness {
  long start;
  ~Witness() { std::cout << "leaving " << follow(2 * start, ROUNDS) << ' ' << std::uncaught_exceptions() << '\n'; }
};

thread_local std::string greeting = std::to_string(follow(2, 3));

int main(int count, char **args) {
  if (count > 1) return std::stoi(args[1]);
  std::map<long, long> ends;
  for (long start = 1; start < 4; start++) {
    try {
      try {
        Witness witness{start};
        ends[start] = follow(start, ROUNDS);
      } catch (const Escaped &escaped) {
        ends[start] = escaped.state + follow(4, ROUNDS);
        throw;
      }
    } catch (const std::exception &error) {
      std::cout << error.what() << '\n';
    }
  }
  for (auto [start, end] : ends) std::cout << start << ' ' << end << '\n';
  try {
    std::async(std::launch::async, follow, 5, 10).get();
  } catch (const Escaped &escaped) {
    std::cout << escaped.state << '\n';
  }
  greeting += " from main";
  std::cout << std::async(std::launch::async, [] { return greeting += " from another"; }).get() << '\n' << greeting << '\n';
  std::string word;
  std::ifstream("data.txt") >> word;
  std::mt19937_64 random(9);
  std::cout << word << ' ' << std::filesystem::file_size("data.txt") << ' ' << random() << ' ' << adler32(1, (Bytef *)word.data(), 3) << '\n';
}
