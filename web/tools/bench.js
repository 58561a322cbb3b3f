// `bench.js SITE BARE` measures the site beside a bare Bevy page. `scripts/bench-web` builds both.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { launch } from "./chromium.js";
import { serve } from "./server.js";

const RUNS = 5;
const SIZE = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 664 };
/** Milliseconds. */
const UNTIL_DOZING = 32_000;
const WATCHED = 10_000;
const SETTLING = 3000;
/** Every kind of slow work: thumbnails, a search, a print, and a game with a computer that picks its dice. */
const TOUR = [
  ...[
    "Boards",
    "Shuffle",
    "Boards",
    "Surprise me",
    "Long",
    "Boards",
    "Change Surprise",
    "Share",
    "Close",
    "Done",
  ],
  ...["Boards", "More", "Print board", "PDF", "Close", "Menu", "Settings", "Show chances", "Close", "Resume"],
  ...["Boards", "Previous page", "Classic", "1 player", "House rules", "Dice", "Close", "Start game"],
  ...["Roll dice", "First die", "Roll dice", "First die", "Roll dice", "First die"],
];
/** The first player climbs from 4, and meets the snake on 16. */
const DICE = "4,3,1,2,2,3,5,6,1,2";

const [game, bare] = await Promise.all(process.argv.slice(2).map(serve));
writeFileSync(
  join(bare.folder, "index.html"),
  `<!doctype html><body style="margin:0">
<script type="module">import start from "./game.js"; start({ module_or_path: "game_bg.wasm" });</script>`,
);

/** @typedef {import("playwright-core").Page} Page */

/** Runs in the page. Reading the canvas back waits for the graphics, so both pages pay for theirs. */
function watch() {
  const seen = { whole: 0, draws: 0, tasks: /** @type {number[]} */ ([]) };
  Object.assign(window, { seen });
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    /** @type {(this: HTMLCanvasElement, kind: string, options: object) => unknown} */
    getContext(kind, options) {
      return getContext.call(this, kind, { ...options, preserveDrawingBuffer: !seen.whole });
    },
  });
  const { drawArrays } = WebGL2RenderingContext.prototype;
  /** @type {(mode: number, first: number, count: number) => void} */
  WebGL2RenderingContext.prototype.drawArrays = function (mode, first, count) {
    seen.draws += 1;
    drawArrays.call(this, mode, first, count);
  };
  const corner = new OffscreenCanvas(200, 30).getContext("2d", { willReadFrequently: true });
  const look = () => {
    const [canvas, splash] = [document.querySelector("canvas"), document.getElementById("splash")];
    if (canvas && corner && seen.draws && splash?.hidden !== false) {
      corner.drawImage(canvas, 0, 0);
      // The bare page's white text comes last.
      const hasText = corner.getImageData(0, 0, 200, 30).data.some((it, at) => at % 4 === 0 && it > 200);
      if (splash || hasText) seen.whole = performance.now();
    }
    if (!seen.whole) requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
  new PerformanceObserver((list) => {
    const later = list.getEntries().filter((it) => seen.whole && it.startTime > seen.whole);
    seen.tasks.push(...later.map((it) => it.duration));
  }).observe({ type: "longtask" });
}

/** A new browser each time, so that nothing is cached. @type {<T>(address: string, use: (page: Page) => Promise<T>, viewport?: typeof SIZE) => Promise<T>} */
async function visit(address, use, viewport = SIZE) {
  const browser = await launch();
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(watch);
  await page.goto(address);
  // The first search by role loads the driver's own script, a long task that is not the game's.
  if (Object.is(use, tour)) await page.getByRole("button").count();
  await page.waitForFunction(() => Reflect.get(window, "seen").whole, null, { polling: 250 });
  return use(page).finally(() => browser.close());
}

/** @param {typeof game} site */
function megabytesFetched(site) {
  const options = { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } };
  const files = [...new Set(site.asked)].filter((file) => file && !file.endsWith(".ico"));
  const sizes = files.map(
    (file) => brotliCompressSync(readFileSync(join(site.folder, file)), options).length,
  );
  return sizes.reduce((sum, size) => sum + size) / 1e6;
}

/** Clicks a button, and waits for the game to come to rest. @type {(page: Page, name: string) => Promise<void>} */
async function press(page, name) {
  const box = await page
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .first()
    .boundingBox();
  if (!box) throw new Error(`${name} has no place`);
  const rest = page.waitForEvent("console", (line) => line.text().startsWith("screen: rest"));
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await rest;
  await page.waitForTimeout(1200);
}

/** The proportional set size of the process that runs the page and its workers. @param {Page} page */
async function megabytesInUse(page) {
  if (page.url().startsWith(game.address)) {
    for (const name of ["Start game", "Roll dice", "Roll dice"]) await press(page, name);
  }
  await page.waitForTimeout(SETTLING);
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const sizes = processes
    .filter((it) => it.type === "renderer")
    .map((it) => /^Pss: +(\d+)/m.exec(readFileSync(`/proc/${it.id}/smaps_rollup`, "utf8"))?.[1]);
  return Math.max(...sizes.map(Number)) / 1000;
}

/** @param {Page} page */
async function tour(page) {
  /** @type {Record<string, number>} */
  const longest = {};
  for (const name of TOUR) {
    await press(page, name);
    longest[name] = Math.max(longest[name] ?? 0, await page.evaluate("Math.max(0, ...seen.tasks.splice(0))"));
  }
  await page.waitForTimeout(UNTIL_DOZING);
  await page.evaluate("seen.draws = 0");
  await page.waitForTimeout(WATCHED);
  return { longest, dozingDraws: await page.evaluate("seen.draws") };
}

/** The two sites take turns. @type {(use: (page: Page) => Promise<number>, viewport?: typeof SIZE) => Promise<number[]>} */
async function medians(use, viewport) {
  /** @type {number[][]} */
  const figures = [[], []];
  for (let run = 0; run < RUNS; run += 1) {
    for (const [index, address] of [`${game.address}?log=screen&dice=${DICE}`, bare.address].entries()) {
      figures[index].push(await visit(address, use, viewport));
    }
  }
  return figures.map((runs) => runs.sort((a, b) => a - b)[RUNS >> 1]);
}

/** @type {(measure: string, figures: number[], digits: number) => void} */
const report = (measure, [ours, bares], digits) =>
  console.log(
    `${measure}: game ${ours.toFixed(digits)}, bare ${bares.toFixed(digits)}, ${(ours / bares).toFixed(2)}x`,
  );
report("First full picture, ms", await medians((page) => page.evaluate("seen.whole")), 0);
report("Fetched by then, MB with brotli", [game, bare].map(megabytesFetched), 2);
report("Memory in a game, MB", await medians(megabytesInUse, PHONE), 0);

const { longest, dozingDraws } = await visit(`${game.address}?log=screen&dice=${DICE}`, tour);
const worst = Object.entries(longest)
  .sort((one, other) => other[1] - one[1])
  .slice(0, 4);
console.log(`Longest later tasks, ms: ${worst.map(([name, time]) => `${time} (${name})`).join(", ")}`);
console.log(`Draw calls in ${WATCHED / 1000} s of dozing: ${dozingDraws}`);
game.close();
bare.close();
