// Back, the elements for controls, letters, voices and the wake lock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { device } from "./bare-page.js";

const ROOM = "#abcd-efgh-ijkl";

/** A game with this many dialogs open, each of which Escape closes. */
function pretendToPlay(page, dialogs) {
  return page.evaluate((count) => {
    document.querySelector("#splash").hidden = true;
    window.dialogs = count;
    document.querySelector("canvas").onkeydown = ({ key }) => {
      if (key === "Escape") setTimeout(() => holdBack(--window.dialogs > 0));
    };
    followLinks();
    holdBack(count > 0);
  }, dialogs);
}

async function goBack(page, dialogsLeft) {
  await page.evaluate(() => history.back());
  const hasSettled = (count) => dialogs === count && history.state === (count ? "on-top" : "beneath");
  await page.waitForFunction(hasSettled, dialogsLeft);
}

test("Back closes each dialog without making another entry, and then leaves", async (t) => {
  const page = await (await device(t, "address", "back")).open();
  await pretendToPlay(page, 3);
  await page.evaluate(() => {
    history.pushState = () => reportError(new Error("Chromium would now skip the page"));
  });
  for (const left of [2, 1, 0]) await goBack(page, left);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("a room stays in the address through Back and a reload, and is not joined again", async (t) => {
  const { open, load } = await device(t, "address", "back");
  const page = await open();
  await pretendToPlay(page, 2);
  await page.evaluate((keep) => keepRoom(`http://a.test/${keep}`), ROOM);
  await goBack(page, 1);
  await page.reload();
  await load(page);
  await pretendToPlay(page, 0);
  await page.waitForFunction(() => history.state === "beneath");
  assert.deepEqual(await page.evaluate(() => [location.hash, news]), [ROOM, []]);
});

test("a link that is followed over a dialog is passed on, and Back is still held", async (t) => {
  const page = await (await device(t, "address", "back")).open();
  await pretendToPlay(page, 1);
  await page.evaluate(() => location.assign("#board=ABC"));
  await page.waitForFunction(() => news.length && history.state === "on-top");
  await goBack(page, 0);
  const told = [{ kind: "link", address: "#board=ABC" }];
  assert.deepEqual(await page.evaluate(() => [location.hash, news]), ["", told]);
});

test("a field keeps its focus and caret when the game makes it anew, even in another group", async (t) => {
  const page = await (await device(t, "mirror")).open();
  const part = (id, role, more) => ({ id, role, name: role, area: [0, 0, 99, 48], children: [], ...more });
  const field = (id, text) => part(id, "textbox", { text, has_focus: true });
  const show = (...tree) => page.evaluate((json) => mirror(json), JSON.stringify(tree));
  await show(part("1", "dialog", { children: [field("2", "")] }));
  await page.getByRole("textbox").waitFor({ state: "attached" });
  await page.keyboard.type("Grnd");
  await show(part("3", "dialog", { children: [part("4", "button"), field("5", "Grnd")] }));
  await page.keyboard.type("ma");
  for (let step = 0; step < 4; step += 1) await page.keyboard.press("ArrowLeft");
  await show(part("6", "group", { children: [field("7", "Grndma")] }));
  await page.keyboard.type("a");
  assert.deepEqual(await page.evaluate(() => news.at(-1)), { kind: "typed", id: "7", text: "Grandma" });
});

test("a letter is drawn only if its typeface cannot be had, and the shorter is tried first", async (t) => {
  const page = await (await device(t, "page-typefaces")).open();
  const wanted = () => page.evaluate(() => typefacesFor("Zoë 👍🏽👍민", "en"));
  const sizeOf = (name) =>
    page.evaluate((it) => new Promise((done) => fetchTypeface(it, (file) => done(file?.length))), name);
  assert.deepEqual(await wanted(), ["Emoji", "drawn 민"]);
  assert.equal(await sizeOf("Emoji"), undefined);
  const names = await wanted();
  assert.deepEqual(names, ["drawn 👍🏽", "drawn 👍", "drawn 민"]);
  assert.ok((await sizeOf(names[0])) > 0);
  const [longer, shorter] = await page.evaluate((all) => all.map((it) => typefaceRank(it, "en")), names);
  assert.ok(shorter < longer);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  assert.deepEqual(await wanted(), ["Emoji", "drawn 민"]);
});

test("the game chooses among the device's own voices, under standard tags, once they are listed", async (t) => {
  const page = await (await device(t, "speech")).open();
  const offered = await page.evaluate(() => {
    const voices = ["eng-US-f000", "in_ID", "hin-IN-f000", "en_gb", "", "far"].map((lang) => ({
      lang,
      localService: lang !== "far",
    }));
    const lists = [[], [], voices];
    speechSynthesis.getVoices = () => lists.shift();
    return new Promise((done) => say("Hello", 1, (_, tags) => done(tags)));
  });
  assert.deepEqual(offered, ["en-US", "id-ID", "hi-IN", "en-GB", ""]);
  assert.equal(await page.evaluate(() => isSpeaking()), false);
});

test("the screen is kept on for as long as there is a reason, also after the tab was hidden", async (t) => {
  const page = await (await device(t, "awake")).open();
  const held = await page.evaluate(async () => {
    const [locks, counts] = [[], []];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
      return locks.push(lock) && lock;
    };
    const hideAndShow = () => locks[0].release() && document.dispatchEvent(new Event("visibilitychange"));
    for (const step of [1, 1, -1, hideAndShow, -1]) {
      if (step === hideAndShow) step();
      else keepAwake(step);
      await new Promise((done) => setTimeout(done));
      counts.push(locks.filter((it) => !it.released).length);
    }
    return counts;
  });
  assert.deepEqual(held, [1, 1, 1, 1, 0]);
});
