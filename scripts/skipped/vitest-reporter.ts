import type { Reporter, TestCase, TestModule, TestSuite } from 'vitest/node';
import { record } from './record.ts';

function inheritedReason(task: TestCase | TestSuite | TestModule): string | undefined {
  return task.type === 'module'
    ? undefined
    : (task.meta().whySkipped ?? inheritedReason(task.parent));
}

export default class SkippedReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    record(
      'vitest',
      skipped.map((test) => {
        const result = test.result();
        const note = result.state === 'skipped' ? result.note : undefined;
        return {
          file: test.module.moduleId,
          title: test.fullName,
          why: note ?? inheritedReason(test),
        };
      }),
    );
  }
}
