// `tools/assemble.js` writes `build.js`.

/** The module's size before any compression. */
export const moduleBytes: number;
/** The page's own messages, by language and id. */
export const messages: Record<string, Record<string, string>>;
/** In the order that they are tried. One with no file is inside the module. */
export const typefaces: { name: string; file: string | null; isOurs: boolean; runs: number[] }[];
