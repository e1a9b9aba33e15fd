/** Some browsers read a file's URL only after the click has returned. */
const SAVING_MS = 60_000;

export function saveBlob(blob: Blob, download: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
