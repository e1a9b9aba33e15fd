// The little that a server knows of a checkpoint's bytes. It is enough to hash them.

/** The first byte of a checkpoint in the canonical form, and of one that travels as gzip. */
export const CANONICAL_VERSION = 2;
export const GZIP_VERSION = 128;
/** After the version come the readings of two clocks. They differ between hosts, and are not hashed. */
export const UNHASHED_BYTES = 17;
