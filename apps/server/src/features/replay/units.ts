// A scenario is read and edited by people, so its numbers are short.

export const rounded = (value: number): number => Number(value.toPrecision(5));

export const secondsOf = (ms: number): number => Math.round(ms) / 1000;

/** For each step after the first, its time and the fields that differ from the step before. */
export function changesIn<Step extends { at: number }>(
  steps: readonly Step[],
): (Partial<Step> & { at: number })[] | undefined {
  const changes = steps.slice(1).flatMap((step, i) => {
    const changed = Object.entries(step).filter(
      ([key, value]) => key !== 'at' && value !== steps[i]?.[key as keyof Step],
    );
    return changed.length > 0 ? { at: step.at, ...(Object.fromEntries(changed) as object) } : [];
  });
  return changes.length > 0 ? (changes as (Partial<Step> & { at: number })[]) : undefined;
}
