// What `tools/assemble.js` tells the service worker.

/** The folder of this version's scripts and module. */
declare const VERSION: string;
/** All that is needed to play offline. */
declare const FILES: string[];
