// The workers, with a stand-in for the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { device } from "./bare-page.js";

/** It grows by the megabytes that a job names, and answers with the number of jobs that it has had. */
const GAME = `export default async () => {
  const memory = new WebAssembly.Memory({ initial: 1 });
  let jobs = 0;
  host.serve(([megabytes]) => (memory.grow(16 * megabytes), Uint8Array.of(++jobs)));
  return { memory };
};`;
const LONGER_THAN_IDLE = 2500;

async function pageWithWorkers(t) {
  const { context, open } = await device(t, "workers");
  await context.route("**/game.js", (route) => route.fulfill({ contentType: "text/javascript", body: GAME }));
  const page = await open();
  await page.evaluate(() => startWorkers());
  const work = (lane, megabytes) =>
    page.evaluate(
      ([lane, megabytes]) =>
        new Promise((done) => sendJob(lane, Math.random(), Uint8Array.of(megabytes), ([jobs]) => done(jobs))),
      [lane, megabytes],
    );
  return { context, page, work };
}

test("a painter that has grown is replaced when idle, and no other worker is", async (t) => {
  const { page, work } = await pageWithWorkers(t);
  const ended = Promise.any(page.workers().map((it) => new Promise((done) => it.on("close", done))));
  assert.deepEqual([await work("Thinking", 20), await work("Pictures", 20)], [1, 1]);
  await ended;
  assert.equal(await work("Pictures", 1), 1);
  await page.waitForTimeout(LONGER_THAN_IDLE);
  assert.deepEqual([await work("Thinking", 0), await work("Pictures", 0)], [2, 2]);
});

test("a grown painter stays when the site no longer has its script", async (t) => {
  const { context, page, work } = await pageWithWorkers(t);
  await context.route("**/worker.js", (route) => route.fulfill({ status: 404 }));
  await work("Pictures", 20);
  await page.waitForTimeout(LONGER_THAN_IDLE);
  assert.equal(await work("Pictures", 0), 2);
});
