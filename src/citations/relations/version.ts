/** Raise it whenever a law would get other links. Stores and cached links of another version are then made again. */
export const LINKS_VERSION = 1;
