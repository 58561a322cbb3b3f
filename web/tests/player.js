// A person with a touch screen, and a browser of their own; and `snl`, to play with them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { launch } from "../tools/chromium.js";
import { serve } from "../tools/server.js";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const SITE = process.env.SITE ?? inProject("dist/web");
export const sample = (name) => inProject(`tests/formats/${name}`);
const PATIENCE = Number(process.env.PATIENCE ?? 90_000);

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
export const TABLET = { viewport: { width: 1024, height: 768 }, deviceScaleFactor: 1 };
/** Quick to draw without a graphics card. */
export const SMALL = { viewport: { width: 640, height: 480 }, deviceScaleFactor: 1 };
/** With these the first player wins on the Classic board in seven turns. */
export const QUICK_WIN = "dice=1,2,6,2,6,1,1,2,4,1,6,2,3";

/** A site and a browser that last as long as the test, which fails on any error or outside request. */
export async function setting(test, device, flags) {
  const [site, browser] = await Promise.all([serve(SITE), launch(flags)]);
  const [faults, hosts] = [[], [new URL(site.address).host]];
  const storage = async (screen) => {
    const context = await browser.newContext({ hasTouch: true, isMobile: true, locale: "en-GB", ...screen });
    context.setDefaultTimeout(PATIENCE);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (it) => hosts.some((host) => it.url().includes(host)) || faults.push(it.url()));
    return context;
  };
  const context = await storage(device);
  test.after(async () => {
    await browser.close();
    site.close();
    assert.deepEqual(faults, []);
  });
  const tab = async (device = context) => new Player(await device.newPage(), site);
  const open = async (query) => (await tab()).visit(query);
  return { site, context, faults, hosts, storage, tab, open };
}

class Player {
  lines = [];

  constructor(page, site) {
    Object.assign(this, { page, site });
    page.on("console", (message) => this.lines.push(message.text()));
  }

  async visit(query = "") {
    this.lines.length = 0;
    await this.page.goto(`${this.site.address}?log=screen,sound,voice&${query}`);
    await this.started();
    return this;
  }

  async reload() {
    this.lines.length = 0;
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.rests("");
    await this.page.locator("#splash").waitFor({ state: "hidden" });
  }

  async until(what, isSo) {
    for (const start = Date.now(); !(await isSo()); await new Promise((done) => setTimeout(done, 50))) {
      assert.ok(
        Date.now() - start < PATIENCE,
        `waited for ${what}, after:\n${this.lines.slice(-4).join("\n")}`,
      );
    }
  }

  /** The last time that the game came to rest since the last tap. */
  get rest() {
    return this.lines.findLast((line) => line.startsWith("screen: rest ")) ?? "";
  }

  rests(states) {
    return this.until(`rest ${states}`, () => this.rest.startsWith(`screen: rest ${states}`));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tap(name, states = "") {
    await this.button(name).waitFor({ state: "attached" });
    // Two taps in one place could be taken for a slip.
    await this.page.waitForTimeout(600);
    const { x, y, width, height } = await this.button(name).boundingBox();
    this.lines = this.lines.filter((line) => !line.startsWith("screen:"));
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    if (states !== null) await this.rests(states);
  }

  async roll(times = 1) {
    for (let roll = 0; roll < times; roll += 1) {
      await this.tap("Roll dice");
      await this.until("the move", () => /rest (Playing Closed Waiting|Won)/.test(this.rest));
    }
  }

  reads(text) {
    return this.page.locator("#controls p").filter({ hasText: text }).first().waitFor({ state: "attached" });
  }

  /** The text of each file in the browser's database, by its path in the data folder. */
  files() {
    return this.page.evaluate(async () => {
      const outcome = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      const database = await outcome(indexedDB.open("snakes-and-ladders"));
      const records = await outcome(database.transaction("files").objectStore("files").getAll());
      database.close();
      const named = ({ path, bytes }) => [
        path.replace("/snakes-and-ladders/", ""),
        new TextDecoder().decode(bytes),
      ];
      return Object.fromEntries(records.map(named));
    });
  }

  async stored(name) {
    return JSON.parse((await this.files())[name] ?? null);
  }

  async photograph(name) {
    mkdirSync(inProject("screenshots/web"), { recursive: true });
    const path = inProject(`screenshots/web/${name}.png`);
    await this.page.screenshot({ path });
    return path;
  }
}

/** Runs `snl … --json` in one data folder, for as long as the test lasts. */
export function computer(t) {
  const [folder, children] = [mkdtempSync(join(tmpdir(), "snl-")), []];
  t.after(() => {
    for (const child of children) child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });
  return (...flags) => {
    const env = { ...process.env, SNL_DATA_DIR: folder };
    const child = spawn(process.env.SNL ?? "snl", [...flags, "--json"], {
      env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [output, lines] = [createInterface(child.stdout), []];
    children.push(child);
    output.on("line", (line) => lines.push(line));
    return { child, lines, first: once(output, "line").then(([line]) => JSON.parse(line)) };
  };
}

export async function typeName(player, name, field = "Your name") {
  await player.page.getByRole("textbox", { name: field }).tap();
  await player.page.keyboard.type(name);
}

/** Taps a button that works only after a second in which nothing was pressed. */
export async function agree(player, name, states) {
  await player.page.waitForTimeout(1500);
  await player.tap(name, states);
}
