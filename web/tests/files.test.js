// Files, prints and links.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SMALL, sample, setting, TABLET } from "./player.js";

const LINK = readFileSync(sample("link-1.txt"), "utf8").trim().replace(/.*#/, "#");

async function choose(player, button, files) {
  const asked = player.page.waitForEvent("filechooser");
  await player.tap(button, null);
  await (await asked).setFiles(files);
}

async function download(player, button) {
  const started = player.page.waitForEvent("download");
  await player.tap(button);
  const file = await started;
  return [file.suggestedFilename(), readFileSync(await file.path(), "latin1")];
}

function choiceIsStored(player) {
  return player.until("the settings", async () => (await player.files())["settings.json"]?.includes(".toml"));
}

const textFile = (name, buffer) => ({ name, mimeType: "text/plain", buffer });

test("a board and questions are opened, and a print and a copy are downloaded", async (t) => {
  const player = await (await setting(t, TABLET)).open();
  const notepads = Buffer.from(`\ufeff${readFileSync(sample("board-3.toml"), "utf8")}`, "utf16le");
  await player.tap("Boards");
  await choose(player, "Open a file", textFile("ours.toml", notepads));
  await player.reads("Added the board Spelling");
  await choiceIsStored(player);
  await player.reload();
  await player.reads("Spelling:");

  for (const button of ["Boards", "More", "Print board"]) await player.tap(button);
  const [name, pdf] = await download(player, "PDF");
  assert.deepEqual([name, pdf.slice(0, 5)], ["board-Spelling.pdf", "%PDF-"]);
  await player.reads("Saved as board-Spelling.pdf");
  assert.equal((await download(player, "PDF"))[0], name);
  await player.page.keyboard.press("Escape");
  await player.tap("Boards");
  await player.tap("More");
  assert.match((await download(player, "Save a copy"))[1], /5 = "because"/);

  await player.visit();
  await player.tap(/^Learn/);
  await player.tap("Your own");
  await choose(
    player,
    /^Open/,
    textFile("capitals.csv", Buffer.from("France,Paris,Rome\nItaly,Rome,Oslo\n")),
  );
  await player.tap("Use 2 questions");
  await player.reads(/2 questions.*capitals.csv/);
});

test("a workbook is opened, cells are pasted with or without a clipboard, and a game asks them", async (t) => {
  const { open, context } = await setting(t, SMALL);
  const player = await open();
  for (const button of [/^Learn/, "Your own"]) await player.tap(button);
  await choose(player, "Open a file", sample("../sheets/workbook.xlsx"));
  await player.reads("Right: Circle");
  await player.photograph("workbook");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.page.evaluate(() => navigator.clipboard.writeText("Sky?\tBlue\tGreen"));
  await player.page.keyboard.press("Control+V");
  await player.reads("Right: Blue");

  await player.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  for (const button of ["Close", "Your own"]) await player.tap(button);
  await player.tap("Paste cells", null);
  await player.page.locator("dialog textarea").fill("Question\tA\tB\tKey\n7 x 8\t54\t56\tB");
  for (const button of ["Use 1 question", "Close"]) await player.tap(button);
  await player.tap("Start game", "Playing Closed Answering");
  await player.tap("54", null);
  await player.reads("The answer is 56");
});

test("a photo becomes a board that is still there after a reload", async (t) => {
  const player = await (await setting(t, SMALL)).open();
  const photo = await player.photograph("photo");
  await player.tap("Boards");
  await player.tap("Change Classic", "Editing");
  await choose(player, "Photo", photo);
  await player.tap("OK");
  await player.tap("Done", "Setup");
  await player.reads("is now among your boards");
  await choiceIsStored(player);
  await player.reload();
  await player.reads("My Classic:");
  assert.doesNotMatch(await player.page.locator("#controls").textContent(), /picture/);
  await player.photograph("photo-board");
  for (const button of ["Boards", "More", "Share"]) await player.tap(button);
  await player.reads("The photo stays behind");
});

test("a link opens its board, whose code is a link to the same board", async (t) => {
  const { open, site, context } = await setting(t, PHONE);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await open(LINK);
  await player.reads("Added the board Spelling");
  assert.doesNotMatch(player.page.url(), /#/);
  await player.tap("Boards");
  await player.tap("Change Spelling", "Editing");
  await player.tap("Share", "Editing Share");
  const scanned = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", await player.photograph("share")]);
  await player.tap("Copy link");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(String(scanned).trim(), link);
  assert.ok(link.startsWith(`${site.address}#board=`));

  await player.page.evaluate(
    () =>
      new Promise((done) => indexedDB.deleteDatabase("snakes-and-ladders").addEventListener("success", done)),
  );
  await player.page.close();
  await (await open(new URL(link).hash)).reads("Spelling:");
});

test("a damaged link, an oversized one and a bad parameter each get a plain message", async (t) => {
  const player = await (await setting(t, SMALL)).open(`language=xx&dice=4${LINK.slice(0, -9)}`);
  await player.reads('"xx"');
  await player.reads("damaged or cut short");
  await player.page.evaluate(() => {
    location.hash = `board=${"A".repeat(300_000)}`;
  });
  await player.reads("too long to hold a board");
  await player.tap("Start game", "Playing");
  await player.roll();
  assert.deepEqual((await player.stored("save.json")).positions, [14, 0]);
});
