import {
  faultOfResultFiles,
  type Limits,
  nestsDeeperThan,
  overLimit,
  type Report,
} from '@tabgrid/core';

function faultOf(output: string, limits: Limits): string | undefined {
  if (Buffer.byteLength(output) > limits.outputBytes) {
    return overLimit('The output', 'outputBytes', limits.outputBytes);
  }
  try {
    if (!nestsDeeperThan(JSON.parse(output), limits.nestingDepth)) return undefined;
    return overLimit("The output's nesting", 'nestingDepth', limits.nestingDepth);
  } catch {
    return 'The output is not JSON';
  }
}

/** A report fit to store. A bad output becomes an error, so that it cannot block the host's outbox. */
export function checkedReport(report: Report, limits: Limits): Report {
  if (report.outcome === 'released') return report;
  const log = report.log && Buffer.from(report.log).subarray(0, limits.logBytes).toString();
  if (report.outcome === 'error') return { ...report, log };

  const { attemptId, computeMs, reached, resumedAt } = report;
  const files = report.files?.length
    ? report.files.toSorted((a, b) => (a.name < b.name ? -1 : 1))
    : undefined;
  const fault = faultOf(report.output, limits) ?? (files && faultOfResultFiles(files, limits));
  if (fault)
    return {
      attemptId,
      computeMs,
      log,
      reached,
      resumedAt,
      outcome: 'error',
      error: { message: `${fault}.` },
    };
  // In valid JSON a line break is only spacing, and a lone surrogate can only be inside a string.
  const output = report.output
    .replace(/[\r\n]/g, ' ')
    .replace(/\p{Cs}/gu, (half) => JSON.stringify(half).slice(1, -1));
  // A spread would cost more than all the checks.
  return { attemptId, computeMs, log, reached, resumedAt, outcome: 'result', output, files };
}
