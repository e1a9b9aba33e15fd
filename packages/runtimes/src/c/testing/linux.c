// What real programs ask of Linux. Each part must print the same when it is built natively.
#define _GNU_SOURCE
#include <assert.h>
#include <dirent.h>
#include <emmintrin.h>
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <limits.h>
#include <math.h>
#include <omp.h>
#include <pthread.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>

#define IS(name) (strcmp(argv[1], name) == 0)

static unsigned long churn(unsigned long state, long rounds) {
  while (rounds--) state = (state ^ state >> 29) * 6364136223846793005ul + 1;
  return state;
}

static int by_tens(const void *a, const void *b) { return *(int *)a / 10 - *(int *)b / 10; }

static void numbers(void) {
  printf("%zu %zu %zu %ld %d %d\n", sizeof(long), sizeof(size_t), sizeof(void *), LONG_MAX, RAND_MAX, CHAR_MIN);
  printf("%d\n", rand());
  for (unsigned seed = 0; seed < 4; seed++) {
    srand(seed);
    int first = rand();
    printf("%d %ld\n", first, random());
  }
  unsigned own = 7;
  srand48(5);
  printf("%d %.17g\n", rand_r(&own), drand48());
  int ties[40];
  for (int i = 0; i < 40; i++) ties[i] = rand() % 50;
  qsort(ties, 40, sizeof *ties, by_tens);
  for (int i = 0; i < 40; i++) printf("%d ", ties[i]);
  volatile double x = 0.75;
  printf("%.12f %.12f %.12f\n", exp(x), sin(x), pow(x, 3.5));
  short lanes[8];
  _mm_storeu_si128((__m128i *)lanes, _mm_adds_epi16(_mm_set1_epi16(30000), _mm_set_epi16(1, 2, 3, 4, 5, 6, -7, 9000)));
  printf("%d %d %d\n", lanes[0], lanes[1], _mm_movemask_epi8(_mm_loadu_si128((__m128i *)lanes)));
}

static void files(void) {
  char text[64] = {0}, name[] = "/tmp/partXXXXXX";
  FILE *file = tmpfile();
  fputs("kept", file);
  rewind(file);
  puts(fgets(text, sizeof text, file));
  int fd = mkstemp(name);
  printf("%zd\n", write(fd, "abcdef", 6));
  char *shared = mmap(NULL, 6, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  shared[1] = 'B';
  munmap(shared, 6);
  printf("%zd %.6s\n", pread(fd, text, 6, 0), text);
  printf("%d\n", unlink(name));

  struct stat about;
  fd = open("data.txt", O_RDONLY);
  fstat(fd, &about);
  printf("%d %.*s\n", S_ISREG(about.st_mode), (int)about.st_size, (char *)mmap(NULL, about.st_size, PROT_READ, MAP_PRIVATE, fd, 0));
  printf("%zd\n", write(fd, "x", 1));
  printf("%d %d\n", access("data.txt", R_OK), access("missing", F_OK) && errno == ENOENT);
  printf("%d\n", !fopen("missing", "r") && errno == ENOENT);
  puts(strerror(errno));

  mkdir("many", 0777);
  printf("%d\n", mkdir("many", 0777) && errno == EEXIST);
  assert(chdir("many") == 0);
  for (int i = 0; i < 1000; i++) sprintf(text, "file%d", i), fclose(fopen(text, "w"));
  int removed = 0;
  DIR *folder = opendir(".");
  for (struct dirent *each; (each = readdir(folder));) removed += unlink(each->d_name) == 0;
  assert(chdir("..") == 0);
  printf("%d %d\n", removed, rmdir("many"));

  gzFile zipped = gzopen("words.gz", "w");
  gzputs(zipped, "squeezed");
  gzclose(zipped);
  zipped = gzopen("words.gz", "r");
  printf("%s %lx\n", gzgets(zipped, text, sizeof text), crc32(0, (Bytef *)"abc", 3));
  remove("words.gz");
  printf("%d %d\n", fputs("gone", fopen("/dev/null", "w")) >= 0, fgetc(fopen("/dev/urandom", "r")) >= 0);
}

static void process(void) {
  struct rusage usage;
  struct timeval now;
  clock_t start = clock();
  volatile unsigned long kept = churn(1, 30000000);
  getrusage(RUSAGE_SELF, &usage);
  gettimeofday(&now, NULL);
  printf("%d %d %d\n", clock() > start, usage.ru_utime.tv_sec + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec > 0, now.tv_sec > 9e8);
  printf("%d\n", signal(SIGINT, SIG_IGN) != SIG_ERR);
  time_t moment = 1700000000;
  char date[40];
  strftime(date, sizeof date, "%a %F %T", gmtime(&moment));
  printf("%s %ld %d\n", date, timegm(gmtime(&moment)), mktime(localtime(&moment)) == moment);
  cpu_set_t processors;
  printf("%d\n", sched_getaffinity(0, sizeof processors, &processors) == 0 && CPU_COUNT(&processors) > 0);
  char *args[] = {"app", "input", "-n", "5", NULL};
  while (getopt(4, args, "n:") == 'n') printf("%s\n", optarg);
  puts(args[optind]);
  volatile char large[7 << 20];
  large[0] = large[sizeof large - 1] = kept;
  long sum = 0;
#pragma omp parallel for reduction(+ : sum) schedule(dynamic)
  for (long i = 0; i < 100000; i++) sum += i * i;
  printf("%ld %d\n", sum, omp_get_max_threads());
}

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t turn = PTHREAD_COND_INITIALIZER;
static long next;
static __thread long mine;

static void *take_turn(void *given) {
  mine = (long)given;
  pthread_mutex_lock(&lock);
  while (next != mine) pthread_cond_wait(&turn, &lock);
  printf("%ld %lu\n", mine, churn(mine, 30000000));
  next++;
  pthread_cond_broadcast(&turn);
  pthread_mutex_unlock(&lock);
  return (void *)(mine * 2);
}

static void threads(void) {
  pthread_t all[3];
  for (long i = 0; i < 3; i++) pthread_create(&all[i], NULL, take_turn, (void *)(2 - i));
  void *results[3];
  for (int i = 0; i < 3; i++) pthread_join(all[i], &results[i]);
  printf("%ld %ld %ld\n", (long)results[0], (long)results[1], mine);
}

static jmp_buf back;
__attribute__((noinline)) static void leave(int round) { longjmp(back, churn(round, 30000000) % 100 + 1); }

static void jumps(void) {
  for (volatile int round = 0; round < 4; round++) {
    switch (setjmp(back)) {
      case 0: leave(round);
      default: printf("back from %d\n", round);
    }
  }
}

__attribute__((noinline)) static long descend(long depth) {
  volatile long kept = depth;
  return depth ? descend(depth - 1) + kept : (long)churn(1, 60000000) % 1000;
}

int main(int argc, char **argv) {
  if (IS("numbers")) numbers();
  if (IS("files")) files();
  if (IS("process")) process();
  if (IS("threads")) threads();
  if (IS("jumps")) jumps();
  if (IS("descend")) printf("%ld\n", descend(atol(argv[2])));
  if (IS("null")) printf("%d\n", ((int *)strchr(argv[0], '?'))[atoi(argv[2])]);
  if (IS("fork")) printf("%d\n", fork());
  if (IS("socket")) printf("%d\n", socket(AF_UNIX, SOCK_STREAM, 0));
  if (IS("system")) printf("%d\n", system("true"));
  if (IS("env")) puts(getenv(argv[2]));
  if (IS("copy")) for (int each; (each = getchar()) != EOF;) putchar(each);
  if (IS("exit")) return puts("so far"), atoi(argv[2]);
  return 0;
}
