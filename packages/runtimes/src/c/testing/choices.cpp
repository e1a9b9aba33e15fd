// What the C++ standard leaves to each library. Every line must be what g++ gives.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <queue>
#include <random>
#include <vector>

struct Item {
  int key, id;
  bool operator<(const Item &other) const { return key < other.key; }
};

template <class Items> void show(const char *name, const Items &items) {
  unsigned long sum = 0;
  for (const Item &each : items) sum = sum * 1000003 + each.id;
  printf("%s %zu %lx\n", name, items.size(), sum);
}

template <class Source> void draw(Source source) {
  for (long most : {1l, 6l, 1000003l, 0xffffffffl, 1l << 40}) {
    std::uniform_int_distribution<long> whole(-3, most - 3);
    for (int i = 0; i < 5; i++) printf("%ld ", whole(source));
  }
  std::normal_distribution<> normal(10, 2);
  std::lognormal_distribution<> skewed;
  for (int i = 0; i < 5; i++) {
    printf("%.10f ", normal(source));
    printf("%.10f ", skewed(source));
    printf("%.10f ", std::exponential_distribution<>(2)(source));
    printf("%.17g ", std::uniform_real_distribution<>(1, 3)(source));
    printf("%d ", std::bernoulli_distribution(0.3)(source));
    printf("%d\n", std::discrete_distribution<>({1, 2, 3, 4})(source));
  }
  for (int size : {0, 1, 2, 7, 100, 70000}) {
    std::vector<Item> items;
    for (int id = 0; id < size; id++) items.push_back({0, id});
    std::shuffle(items.begin(), items.end(), source);
    std::random_shuffle(items.begin(), items.end());
    show("shuffle", items);
  }
}

int main() {
  draw(std::mt19937(1));
  draw(std::mt19937_64(2));
  draw(std::default_random_engine(3));
  for (int size : {0, 1, 2, 3, 4, 16, 17, 100, 1001, 20000}) {
    for (bool isHill : {false, true}) {
      std::deque<Item> given;
      for (int id = 0; id < size; id++) given.push_back({isHill ? std::min(id, size - id) : rand() % 9, id});
      auto items = given;
      std::sort(items.begin(), items.end());
      show("sort", items);
      items = given;
      std::nth_element(items.begin(), items.begin() + size / 3, items.end());
      show("nth", items);
      items = given;
      std::partial_sort(items.begin(), items.begin() + size / 2, items.end());
      show("partial", items);
      std::priority_queue<Item> queue(given.begin(), given.end());
      for (const Item &each : given) queue.push(each);
      for (items.clear(); !queue.empty(); queue.pop()) items.push_back(queue.top());
      show("queue", items);
    }
  }
}
