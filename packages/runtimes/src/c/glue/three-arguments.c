// Linked in where `main` takes the environment too, which WebAssembly tells apart by its type.
extern char **environ;
int main_of_three(int, char **, char **) __asm__("main");

int __main_argc_argv(int count, char **args) { return main_of_three(count, args, environ); }
