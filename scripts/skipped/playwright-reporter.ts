import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';
import { record, type Skipped } from './record.ts';

export default class SkippedReporter implements Reporter {
  readonly #skipped: Skipped[] = [];

  onTestEnd(test: TestCase, result: TestResult): void {
    if (result.status !== 'skipped') return;
    const why = test.annotations.find(({ type }) => type === 'skip')?.description;
    this.#skipped.push({ file: test.location.file, title: test.title, why });
  }

  onEnd(): void {
    record('playwright', this.#skipped);
  }

  printsToStdio(): boolean {
    return false;
  }
}
