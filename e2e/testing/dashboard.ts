import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';

export function textFile(name: string, text: string) {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}

export async function openNewBag(page: Page, signInLink: string) {
  await page.goto(signInLink);
  await page.getByRole('link', { name: 'New bag' }).click();
}

/** Submits the form, waits for the bag's page and returns the bag's id. */
export async function submitBag(page: Page) {
  await page.getByRole('button', { name: 'Submit bag' }).click();
  await expect(page).toHaveURL(/\/dashboard\/bags\/\d+$/);
  return Number(page.url().split('/').at(-1));
}

/** One of the counts on a bag's page, such as "Done". */
export function taskCount(page: Page, label: string) {
  return page.locator(`dt:text-is("${label}") + dd`);
}

/** The lines of the file behind a download link. */
export async function downloadLines(page: Page, format: 'CSV' | 'JSON Lines') {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: `Download ${format}` }).click(),
  ]);
  return (await readFile(await download.path(), 'utf8')).trim().split(/\r?\n/);
}
