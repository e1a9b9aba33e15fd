// The last step of `npm test`: lists the tests that did not run, by reason, so that none passes unseen.
import { group } from 'd3-array';
import { RUNNERS, recorded } from './record.ts';

const TITLES_PER_FILE = 3;
const RULE = '='.repeat(80);

const skipped = RUNNERS.flatMap(recorded);
const byReason = group(
  skipped,
  ({ why }) => why ?? 'No reason was given.',
  ({ file }) => file,
);

if (skipped.length === 0) console.log('\nEvery test ran: none was skipped.');
else {
  console.log(`\n${RULE}\nSKIPPED: ${skipped.length} of the tests did NOT run.`);
  for (const [why, files] of byReason) {
    console.log(`\n${why}`);
    for (const [file, tests] of files) {
      console.log(`  ${file}`);
      for (const { title } of tests.slice(0, TITLES_PER_FILE)) console.log(`    - ${title}`);
      const more = tests.length - TITLES_PER_FILE;
      if (more > 0) console.log(`    - and ${more} more`);
    }
  }
  console.log(RULE);
}
