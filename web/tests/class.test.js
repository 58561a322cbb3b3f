// A class in browsers, through `snl serve` on loopback. `SNL` names that program.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { agree, computer, PHONE, SITE, SMALL, setting, typeName } from "./player.js";

const LOG = "?log=screen,json&speed=instant";

/** Answers the open sum, rolls, and gives the sum. */
async function takeTurn(pupil, isRight) {
  await pupil.rests("Playing Closed Answering");
  const { text, choices } = JSON.parse(pupil.lines.findLast((line) => line.includes('"question"')));
  const right = String(text.split(" + ").reduce((sum, number) => sum + Number(number), 0));
  await pupil.tap(
    choices.find((choice) => (choice === right) === isRight),
    "Playing Closed Waiting",
  );
  await pupil.tap("Roll dice", "Playing Closed Answering");
  return text;
}

test("a pupil joins by the number, and each answer counts once through reloads", async (t) => {
  const [snl, { tab, hosts, storage }] = [computer(t), await setting(t, SMALL)];
  const { url } = await snl("serve", "--listen", "127.0.0.1:0", "--web", SITE).first;
  hosts.push(new URL(url).host);
  const [teacher, pupil] = [await tab(), await tab(await storage({ ...PHONE, deviceScaleFactor: 1 }))];
  for (const device of [teacher, pupil]) {
    await device.page.goto(`${url}/${LOG}`);
    await device.started();
  }
  for (const button of [/^Learn/, "Sums to 10", "Class"]) await teacher.tap(button);
  await teacher.tap("Start class", "Teaching Closed");
  const number = teacher.page.locator("#controls p").filter({ hasText: /^\W*\d{3}\s\d{3}\W*$/ });

  for (const button of ["Play together", "Join"]) await pupil.tap(button);
  await typeName(pupil, (await number.textContent()).replace(/\D/g, ""), "Link or number");
  await pupil.tap("Join", "Setup Pupils");
  await typeName(pupil, "Maya", "Player 1's name");
  await pupil.tap("Start game", "Playing");
  await takeTurn(pupil, true);
  await pupil.reload();
  await teacher.reload();
  const missed = await takeTurn(pupil, false);
  await teacher.reads("1 right!");

  await teacher.tap("Finish");
  await agree(teacher, "Finish", "Teaching Closed");
  await pupil.rests("Won");
  await teacher.tap("Table");
  await agree(teacher, "Show it", "Teaching Table");
  await teacher.reads(/Maya.*1.* of .*2.* right/);
  const download = teacher.page.waitForEvent("download");
  await teacher.tap("Save as CSV", null);
  assert.ok(readFileSync(await (await download).path(), "utf8").includes(`Maya,${missed},0,1`));
  assert.ok(!Object.values(await pupil.files()).some((file) => file.includes("Maya")));
});
