#include <stdio.h>
#include <time.h>

int main(void) {
  time_t now = time(NULL);
  printf("%d", 1900 + localtime(&now)->tm_year);
}
