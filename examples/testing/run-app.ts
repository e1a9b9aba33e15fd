const closedTab = new Error('the tab closed');

/** Runs an app without a sandbox. With `stopAtStep`, returns that checkpoint, not the output. */
async function runFrom(app, input, saved, stopAtStep = Infinity) {
  let seed = saved?.seed ?? 1;
  let steps = 0;
  let checkpoint: unknown;
  const task = {
    restored: saved?.state,
    random() {
      seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
      return seed / 2 ** 32 + 0.5;
    },
    preview() {},
    async checkpoint(state) {
      if (++steps < stopAtStep) return;
      checkpoint = structuredClone({ state, seed });
      throw closedTab;
    },
  };
  try {
    return { output: await app(input, task), steps };
  } catch (error) {
    if (error !== closedTab) throw error;
    return { checkpoint, steps };
  }
}

export function runStraight(app, input) {
  return runFrom(app, input, undefined);
}

export async function runResumed(app, input, stopAtStep) {
  const { checkpoint } = await runFrom(app, input, undefined, stopAtStep);
  return runFrom(app, input, checkpoint);
}
