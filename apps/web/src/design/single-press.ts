// A double click is one press. Its second click may come after the first has been answered, and then
// lands on whatever took the button's place: Resume after Pause, or a button of the next page.

/** For a button that is meant to be pressed in quick succession, such as a pager's. */
export const REPEATABLE = { 'data-repeatable': '' };

function isPress({ target }: Event): boolean {
  return (
    target instanceof Element && target.closest('button:not([data-repeatable]), a[href]') !== null
  );
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Drops the later clicks of a double click, and the repeats of an Enter key that is held down. */
export function ignoreRepeatedPresses(): void {
  let beganAsPress = false;
  function watch(event: MouseEvent): void {
    if (event.detail <= 1) beganAsPress = isPress(event);
    else if (beganAsPress || isPress(event)) drop(event);
  }

  addEventListener('mousedown', watch, true);
  addEventListener('click', watch, true);
  addEventListener(
    'keydown',
    (event) => {
      const submits = isPress(event) || event.target instanceof HTMLInputElement;
      if (event.repeat && event.key === 'Enter' && submits) drop(event);
    },
    true,
  );
}
