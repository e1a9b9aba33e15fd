-- Until now, a number past 2^53 with no point was a double. From now on it is an exact whole number,
-- so each stored one gets ".0". Every string and every such number is marked, and the marks after
-- strings are then dropped.
UPDATE "tasks" SET "input" = replace(replace(
  regexp_replace("input", '"(?:[^"\\]|\\.)*"|(?<![0-9.eE+])(?:\d{17,}|9[1-9]\d{14}|90[1-9]\d{13}|900[8-9]\d{12}|9007[2-9]\d{11}|9007199[3-9]\d{8}|90071992[6-9]\d{7}|900719925[5-9]\d{6}|9007199254[8-9]\d{5}|90071992547[5-9]\d{4}|900719925474[1-9]\d{3}|900719925474099[2-9])(?![0-9.eE])', '\&' || chr(1), 'g'),
  '"' || chr(1), '"'), chr(1), '.0')
WHERE "input" ~ '(?<![0-9.])[0-9]{16}';
--> statement-breakpoint
UPDATE "reports" SET "output" = replace(replace(
  regexp_replace("output", '"(?:[^"\\]|\\.)*"|(?<![0-9.eE+])(?:\d{17,}|9[1-9]\d{14}|90[1-9]\d{13}|900[8-9]\d{12}|9007[2-9]\d{11}|9007199[3-9]\d{8}|90071992[6-9]\d{7}|900719925[5-9]\d{6}|9007199254[8-9]\d{5}|90071992547[5-9]\d{4}|900719925474[1-9]\d{3}|900719925474099[2-9])(?![0-9.eE])', '\&' || chr(1), 'g'),
  '"' || chr(1), '"'), chr(1), '.0')
WHERE "output" ~ '(?<![0-9.])[0-9]{16}';
