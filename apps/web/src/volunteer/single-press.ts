/**
 * Makes a double click on a button, or a held Enter, one press. A second press would undo a switch,
 * repeat a request, or land on whatever has moved under the pointer since the first.
 */
export function ignoreRepeatedPresses(): void {
  const isOnButton = ({ target }: Event): boolean =>
    target instanceof Element && target.closest('button') !== null;
  let beganOnButton = false;

  function watch(event: MouseEvent): void {
    if (event.detail <= 1) beganOnButton = isOnButton(event);
    else if (beganOnButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  addEventListener('mousedown', watch, true);
  addEventListener('click', watch, true);
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  });
}
