// These are kept apart from the schemas, so that the volunteer page can import them without zod.
export const MAX_CORES = 256;
/** The most attempts that one host holds, and so the most that one sync names. */
export const MAX_HELD = 2048;
/** Hosts keep a sync's reports under this, unless one report alone is larger. */
export const SYNC_REPORT_BYTES = 4 * 1024 * 1024;
/** The most files that all of a bag's tasks share. */
export const MAX_DATA_FILES = 1000;
/** The most files that one bag's columns name, one query asks about, and one batch uploads. */
export const MAX_COLUMN_FILES = 200_000;
export const MAX_QUERY_HASHES = 10_000;
export const MAX_BATCH_FILES = 500;
/** The limit `resultFiles` is lower, and this is as far as it can be raised. */
export const MAX_RESULT_FILES = 10_000;
/** The most rows that one request lists. A table in an uploaded file may have more. */
export const MAX_LISTED_ROWS = 10_000_000;

/** The longest name of a volunteer or a team. */
export const MAX_NAME_LENGTH = 40;
/** One character of a name may take many code units: the flag of Wales takes 14. */
export const MAX_NAME_CODE_UNITS = 200;

/** The most segments that a task keeps, and so the most that one lease checks. */
export const MAX_MARKS = 40;
