import type { SyntheticEvent } from 'react';

/** Keeps the page in place, and gives `use` the form's values by name. */
export function onSubmit(
  use: (values: Record<string, string | undefined>, form: HTMLFormElement) => void,
): (event: SyntheticEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    use(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
  };
}
