/** The pool where every host starts. It is always free. */
export const VISITORS = 'visitors';

/** Names the pool that a host asks to be in. It counts only beside the administrator's session. */
export const POOL_COOKIE = 'tabgrid_pool';
