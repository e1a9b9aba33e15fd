// What a task cannot do. A program that only might do it still links, and one that does is stopped by name.
#include <stddef.h>

#include "wasi.h"

typedef void *P;

#define REFUSE(type, name, ...) \
  type name(__VA_ARGS__) { tabgrid_refuse(#name); }

REFUSE(int, fork, void)
REFUSE(int, vfork, void)
REFUSE(int, daemon, int, int)
REFUSE(int, execv, P, P)
REFUSE(int, execvp, P, P)
REFUSE(int, execve, P, P, P)
REFUSE(int, execl, P, P, ...)
REFUSE(int, execlp, P, P, ...)
REFUSE(int, posix_spawn, P, P, P, P, P, P)
REFUSE(int, posix_spawnp, P, P, P, P, P, P)
REFUSE(P, popen, P, P)
REFUSE(int, pipe, P)
REFUSE(int, pipe2, P, int)
REFUSE(int, mkfifo, P, int)
REFUSE(P, dlopen, P, int)
REFUSE(int, socket, int, int, int)
REFUSE(int, socketpair, int, int, int, P)
REFUSE(int, bind, int, P, int)
REFUSE(int, connect, int, P, int)
REFUSE(int, listen, int, int)
REFUSE(int, accept, int, P, P)
REFUSE(int, shutdown, int, int)
REFUSE(int, setsockopt, int, int, int, P, int)
REFUSE(int, getsockopt, int, int, int, P, P)
REFUSE(int, getsockname, int, P, P)
REFUSE(int, getpeername, int, P, P)
REFUSE(long, send, int, P, size_t, int)
REFUSE(long, recv, int, P, size_t, int)
REFUSE(long, sendto, int, P, size_t, int, P, int)
REFUSE(long, recvfrom, int, P, size_t, int, P, P)
REFUSE(long, sendmsg, int, P, int)
REFUSE(long, recvmsg, int, P, int)
REFUSE(int, getaddrinfo, P, P, P, P)
REFUSE(int, getnameinfo, P, int, P, int, P, int, int)
REFUSE(P, gethostbyname, P)
REFUSE(void, freeaddrinfo, P)
REFUSE(long, syscall, long, ...)
REFUSE(int, pthread_kill, P, int)
REFUSE(int, sigsuspend, P)
REFUSE(int, shmget, int, size_t, int)
REFUSE(P, shmat, int, P, int)
REFUSE(int, shmdt, P)
REFUSE(int, shmctl, int, int, P)

// With NULL it only asks whether there is a shell.
int system(const char *command) {
  if (command) tabgrid_refuse("system");
  return 0;
}

// No process was ever started.
int pclose(P stream) { return -1; }
