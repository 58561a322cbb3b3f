// The page with no game in it, for trying its scripts one by one. This needs no build.

import assert from "node:assert/strict";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { launch } from "../../tools/chromium.js";
import { serve } from "../../tools/server.js";

const BUILD = `
  export const messages = { en: { "language-direction": "ltr" } };
  export const typefaces = [
    { name: "Latin", file: null, runs: [0x20, 0xe0] },
    { name: "Emoji", file: "lost.ttf", runs: [0x1f000, 0xb00] },
  ];`;

const scripts = fileURLToPath(new URL("../..", import.meta.url));
export const [site, browser] = await Promise.all([serve(scripts), launch(["--disable-gpu"])]);
after(() => browser.close().then(site.close));

/** A device of the test's own. Each `open` is a tab, with these scripts' exports as globals. */
export async function device(test, ...names) {
  const [context, faults] = [await browser.newContext(), []];
  await context.route("**/build.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: BUILD }),
  );
  context.on("weberror", (error) => faults.push(error.error().message));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const load = (page) =>
    page.evaluate(async (names) => {
      for (const name of ["news", ...names]) Object.assign(window, await import(`./${name}.js`));
      window.news = [];
      listen((json) => news.push(JSON.parse(json)));
    }, names);
  const open = async () => {
    const page = await context.newPage();
    await page.goto(site.address);
    await load(page);
    return page;
  };
  return { context, open, load };
}
