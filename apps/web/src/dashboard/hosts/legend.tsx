import type { ReactNode } from 'react';

const TERMS = {
  Correctness:
    'The owner’s record, which decides how much is checked. All results of a new or caught owner get a second vote, a proven owner’s only at random, and a trusted host’s none.',
  'Speed and reliability':
    'The host’s record, which decides who gets what. Speed is that of one core, where 1× is a typical laptop’s. Closing a tab is not a failure.',
  'PSM penalties':
    'Counted in average tasks. Delay is how much later than expected its results come, and lost is all the time that went to its failed and wrong ones.',
  Credit: 'One for each accepted task of average cost, shared among those who worked on it.',
};

export function Legend(): ReactNode {
  return (
    <details>
      <summary>What the columns mean</summary>
      <dl className="halves host-legend">
        {Object.entries(TERMS).map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd className="soft">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
