export const C_SOURCE = /\.c$/;
export const CPP_SOURCE = /\.(?:cc|cpp|cxx|c\+\+|cp|C|CPP)$/;

export function isCSource(path: string): boolean {
  return C_SOURCE.test(path) || CPP_SOURCE.test(path);
}
