// Written by cmake/web/site.cmake.

/** The size of igroteka.wasm. */
export const programBytes: number;
