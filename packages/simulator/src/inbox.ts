import type { Inbox } from '@tabgrid/engine';

/** A simulated output is the number of its answer, so there is nothing to compare or to store. */
export const NUMBER_INBOX: Inbox = {
  prepare: () => {},
  admit: ({ report }) =>
    report.outcome === 'result' ? { as: 'result', answer: Number(report.output) } : { as: 'error' },
  keep: () => {},
  close: () => [],
};
