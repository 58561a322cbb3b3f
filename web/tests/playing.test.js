// Whole games, by touch and by keys.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../tools/server.js";
import { PHONE, QUICK_WIN, SMALL, setting, TABLET } from "./player.js";

for (const [name, device] of Object.entries({ phone: PHONE, tablet: TABLET })) {
  test(`on a ${name} a name is typed and the game is won`, async (t) => {
    const { open, site } = await setting(t, device);
    const player = await open(`seed=1&speed=instant&${QUICK_WIN}`);
    const { page } = player;
    const { width, height } = device.viewport;
    const pixels = [width, height].map((side) => side * device.deviceScaleFactor);
    assert.deepEqual(await page.locator("canvas").evaluate((it) => [it.width, it.height]), pixels);

    await page.getByRole("textbox", { name: "Player 1's name" }).tap();
    await page.keyboard.type("<b>Zoë");
    await player.photograph(`${name}-typing`);
    await player.tap("Start game", "Playing Closed Waiting");
    await player.roll();
    assert.match(await page.getByRole("status").textContent(), /Player 2's turn/);
    await player.photograph(`${name}-playing`);
    await player.roll(12);
    await player.rests("Won");
    await player.reads("<b>Zoë wins");
    await player.photograph(`${name}-won`);
    assert.match(JSON.stringify(await player.stored("history.json")), /<b>Zoë/);
    await page
      .getByRole("status")
      .filter({ hasText: "new to wear: Party hat" })
      .waitFor({ state: "attached" });
    await player.tap("Change players", "Setup Closed");
    await player.reload();
    await player.tap(/^Player 1's counter/, "Setup Who");
    await player.tap("Album", "Setup Album");
    await player.reads("Next: Bow tie");
    await player.photograph(`${name}-album`);
    assert.deepEqual(
      site.asked.filter((file) => /^fonts\/\d/.test(file)),
      [],
    );
  });
}

test("keys and a screen reader's clicks play it, and the focus is on the right element", async (t) => {
  const { open } = await setting(t, { ...SMALL, hasTouch: false, isMobile: false });
  const player = await open("speed=instant&dice=3,2");
  const { page } = player;
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await page.getByRole("textbox", { name: "Player 1's name" }).click();
  await page.keyboard.type(`Red\n${"B".repeat(30)}\n`);
  await player.until("the focus", async () => (await focused()) === "Start game");
  assert.equal(await page.getByRole("textbox", { name: "Player 2's name" }).inputValue(), "B".repeat(20));
  await page.keyboard.press("Enter");
  await player.rests("Playing Closed Waiting");
  assert.equal(await focused(), "Roll dice");
  await page.keyboard.press("Space");
  await player.reads("Red rolled 3");
  await page.waitForTimeout(2000);
  await player.button("Roll dice").evaluate((it) => it.click());
  await player.reads("B rolled 2");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog", { name: "Menu" }).getByRole("button", { name: "Settings" }).waitFor();
});

test("the zip plays in a frame of another site, as on itch.io, and keeps its game", async (t) => {
  // Playwright turns off the storage that Chromium gives to another site's frame. This overrules it.
  const { site, hosts, tab } = await setting(t, SMALL, ["--disable-features="]);
  site.folder = process.env.UNZIPPED ?? site.folder;
  const player = await tab();
  const other = await serve(mkdtempSync(join(tmpdir(), "snl-frame-")));
  t.after(() => {
    other.close();
    rmSync(other.folder, { recursive: true });
  });
  writeFileSync(
    join(other.folder, "index.html"),
    `<meta name="viewport" content="width=device-width"><body style="margin:0">
    <iframe src="${site.address}index.html?v=1&log=screen" width="620" height="460"></iframe>`,
  );
  const outer = other.address.replace("127.0.0.1", "localhost");
  hosts.push(new URL(outer).host);
  const frame = player.page.frameLocator("iframe");
  player.button = (name) => frame.getByRole("button", { name, exact: true });
  const load = async () => {
    await player.page.goto(outer);
    await player.button("Menu").waitFor({ state: "attached" });
    await frame.locator("#splash").waitFor({ state: "hidden" });
  };
  await load();
  await player.tap("Start game", "Playing");
  await player.roll();
  await player.photograph("in-a-frame");
  await load();
  await frame.getByRole("button", { name: /^Continue/ }).waitFor({ state: "attached" });
});

test("a computer thinks over its dice in a worker", async (t) => {
  const player = await (await setting(t, SMALL)).open("speed=instant&dice=1,2,3,4");
  await player.tap("1 player");
  await player.tap("House rules");
  await player.tap(/^Dice/);
  await player.tap("Close", "Setup Closed");
  await player.tap("Start game", "Playing Closed Waiting");
  await player.tap("Roll dice", "Playing Closed Choosing");
  await player.tap(/^First die/, "Playing Closed Waiting");
  assert.deepEqual((await player.stored("save.json")).positions, [38, 14]);
});

test("there is no sound before the first tap, and then sound, music and a voice", async (t) => {
  const { open, context } = await setting(t, SMALL);
  await context.addInitScript(() => {
    Object.assign(window, { peaks: [], said: [] });
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      const peak = this.buffer.getChannelData(0).reduce((most, it) => Math.max(most, it));
      if (this.context.state === "running") window.peaks.push({ peak, isMusic: when !== undefined });
      start.call(this, when);
    };
    // The browser under test has no voices of its own.
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [
      { voiceURI: "far", lang: "en-GB", localService: false, default: true },
      { voiceURI: "other", lang: "de-DE", localService: true, default: true },
      {
        voiceURI: "com.apple.speech.synthesis.voice.Albert",
        lang: "en-US",
        localService: true,
        default: true,
      },
      { voiceURI: "near", lang: "eng-US-f000", localService: true, default: true },
    ];
    speechSynthesis.speak = (it) => {
      window.said.push(`${it.voice.voiceURI}: ${it.text}`);
      it.onend();
    };
  });
  const player = await open();
  const peaks = () => player.page.evaluate(() => window.peaks);
  assert.deepEqual(await peaks(), []);
  await player.tap(/^Voice/);
  for (const isMusic of [true, false]) {
    const isHeard = async () =>
      (await peaks()).some((it) => it.isMusic === isMusic && it.peak > 0.02 && it.peak <= 1);
    await player.until(isMusic ? "music" : "a sound", isHeard);
  }
  assert.deepEqual(await player.page.evaluate(() => window.said), [
    "near: Hello! I will read the game to you.",
  ]);
});

test("Back closes a dialog, opens a game's menu, and leaves only from the set-up screen", async (t) => {
  const { tab, site } = await setting(t, SMALL);
  const player = await tab();
  const back = async (states) => {
    player.lines.length = 0;
    await player.page.evaluate(() => history.back());
    await player.rests(states);
  };
  await player.page.goto(`${site.address}manifest.json`);
  await player.visit("speed=instant");
  await player.tap("Start game", "Playing Closed");
  await back("Playing Pause");
  await back("Playing Closed");
  await player.reload();
  await player.tap("House rules", "Setup HouseRules");
  await back("Setup Closed");
  await player.until("the entry to go", () => player.page.evaluate(() => history.state === "beneath"));
  await player.page.goBack();
  assert.match(player.page.url(), /manifest.json$/);
});

test("text is as large as the browser's, and one key gets past the names into a team game", async (t) => {
  const { open } = await setting(t, SMALL, ["--blink-settings=defaultFontSize=24"]);
  const player = await open("speed=instant");
  const { page } = player;
  await player.tap("Boards", "Setup Boards");
  await player.tap(/^Bedtime/, "Setup Closed");
  await player.tap("Menu", "Setup Pause");
  await player.tap("Settings", "Setup Settings");
  await page.mouse.move(320, 240);
  await page.mouse.wheel(0, 2000);
  await page.waitForTimeout(1000);
  await player.tap("Accessibility", "Setup Access");
  await page.getByRole("button", { name: "Text 150%", pressed: true }).waitFor({ state: "attached" });
  await player.photograph("large-text");
  await page.waitForTimeout(1000);
  await player.tap(/^Two switches/);
  for (const state of ["Settings", "Pause", "Closed"]) {
    await page.keyboard.press("Escape");
    await player.rests(`Setup ${state}`);
  }
  const lit = () => page.evaluate(() => document.activeElement.textContent);
  const step = async () => {
    const before = await lit();
    await page.keyboard.press("Space");
    await player.until("the next choice", async () => (await lit()) !== before);
  };
  do await step();
  while ((await lit()) !== "Start game");
  await page.keyboard.press("Enter");
  await player.rests("Playing Closed Waiting");
  assert.ok((await player.stored("save.json")).team.day > 0);
});
