const JAVASCRIPT = `// Runs once for each row, in a volunteer's browser.
export default async function run(input, task) {
  return { square: input.n ** 2 };
}
`;

const TYPESCRIPT = `// Runs once for each row, in a volunteer's browser.
export default async function run(input: { n: number }) {
  return { square: input.n ** 2 };
}
`;

const PYTHON = `# Runs once for each row, in a volunteer's browser.
def run(input, task):
    return {"square": input["n"] ** 2}
`;

const R = `# Runs once for each row, in a volunteer's browser.
run <- function(input, task) {
  list(square = input$n^2)
}
`;

const C = `// Runs once for each row, in a volunteer's browser. What it prints is the output.
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  long n = argc > 1 ? atol(argv[1]) : 0; // Give {n} under Arguments.
  printf("{\\"square\\": %ld}\\n", n * n);
}
`;

/** What the editor holds until a file is chosen. */
export const STARTERS = {
  JavaScript: new File([JAVASCRIPT], 'app.js'),
  TypeScript: new File([TYPESCRIPT], 'app.ts'),
  Python: new File([PYTHON], 'app.py'),
  R: new File([R], 'app.R'),
  C: new File([C], 'app.c'),
};
