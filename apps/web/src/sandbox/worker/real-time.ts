/** The host's own clock. An app's `performance.now` is its task's, which the worker must not read. */
export const realMs: () => number = performance.now.bind(performance);
