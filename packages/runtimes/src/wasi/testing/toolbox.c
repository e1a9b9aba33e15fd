// Does one thing to its surroundings, named by its first argument.
#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <wasi/api.h>

#define WHEN(name) if (!strcmp(argv[1], name))

static void copy(FILE *from) {
  for (int letter; (letter = fgetc(from)) != EOF;) putchar(letter);
}

static void put(const char *path, const char *mode, const char *text) {
  FILE *file = fopen(path, mode);
  int done = file && fputs(text, file) >= 0 && fclose(file) == 0;
  if (!done) printf("cannot write %s\n", path);
}

static void spin(void) {
  for (volatile int i = 0; i < 60000000; i++) {}
}

static unsigned long long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) ^ 3 * fibonacci(n - 2); }

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  WHEN("args") for (int i = 2; i < argc; i++) printf("[%s]", argv[i]);
  WHEN("stdin") copy(stdin);
  WHEN("cat") {
    FILE *file = fopen(argv[2], "r");
    if (!file) return perror(argv[2]), 3;
    copy(file);
  }
  WHEN("files") {
    put("data.txt", "w", "spoilt");
    put("data.txt", "r+", "spoilt");
    put("data.txt", "a", "spoilt");
    mkdir("out/deep", 0777);
    put("/tmp/draft", "w", "one");
    FILE *nameless = fopen("scratch", "w+");
    fputs("still here", nameless), fflush(nameless), unlink("scratch");
    spin();
    put("/tmp/draft", "a", " two");
    rename("/tmp/draft", "out/deep/final.txt");
    spin();
    rewind(nameless), copy(nameless), copy(fopen("data.txt", "r"));
    DIR *folder = opendir(".");
    for (struct dirent *entry; (entry = readdir(folder));) printf(" %s", entry->d_name);
  }
  WHEN("random") for (int i = 0; i < 3; i++) {
    unsigned drawn;
    getentropy(&drawn, sizeof drawn), printf("%u ", drawn), spin();
  }
  WHEN("timing") {
    spin();
    long long start = time(NULL);
    double first = seconds(), second = (spin(), seconds()), third = (spin(), spin(), seconds());
    printf("[%lld, %.9f, %.9f]", start, second - first, third - second);
  }
  WHEN("microseconds") {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    printf("%ld", now.tv_nsec / 1000);
  }
  WHEN("sleep") {
    sleep(3600), spin();
    printf("%d", seconds() >= 3600);
  }
  WHEN("fill") {
    size_t size = atoi(argv[2]) << 20;
    volatile unsigned char *bytes = malloc(size);
    if (!bytes) return fputs("out of memory\n", stderr), 1;
    unsigned state = 1, sum = 0, mask = atoi(argv[3]);
    for (size_t i = 0; mask && i < size; i++) bytes[i] = (state = state * 69069 + 1) >> 24 & mask;
    spin();
    for (size_t i = 0; i < size; i++) sum = sum * 31 + bytes[i];
    printf("%u", sum);
  }
  WHEN("flood") {
    FILE *file = argc > 2 ? fopen(argv[2], "w") : stdout;
    static char block[65536];
    for (;;) fwrite(block, 1, sizeof block, file);
  }
  WHEN("loop") for (;;) {}
  WHEN("recursion") return fibonacci(100 + argc);
  WHEN("memset") for (char *volatile block = malloc(argc << 22);;) memset(block, argc, argc << 22);
  WHEN("assert") assert(argc == 99);
  WHEN("wild") return *(volatile int *)0xfffffff0;
  WHEN("network") {
    __wasi_fd_t accepted;
    __wasi_size_t size;
    __wasi_roflags_t flags;
    __wasi_ciovec_t request = {(const uint8_t *)"GET / HTTP/1.0\r\n\r\n", 18};
    int worked = !!fopen(argv[2], "r") + !!fopen("/etc/passwd", "r") + !!fopen("../../etc", "r");
    for (int fd = 0; fd < 8; fd++) {
      worked += !__wasi_sock_accept(fd, 0, &accepted) + !__wasi_sock_send(fd, &request, 1, 0, &size);
      worked += !__wasi_sock_recv(fd, NULL, 0, 0, &size, &flags);
    }
    printf("{\"worked\": %d}", worked);
  }
  return 0;
}
