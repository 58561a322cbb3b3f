// The browser in a room with a terminal, through `snl serve` on loopback. `SNL` names that program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { agree, computer, PHONE, SITE, SMALL, setting, typeName } from "./player.js";

const LOG = "?log=screen,json&speed=instant";

const moves = (lines) => lines.filter((line) => line.startsWith('{"event":"move"'));

/** Mia hosts on a server, and Grandma has joined. `follow` opens the link on a device. */
async function family(t) {
  const [snl, { tab, hosts, storage }] = [computer(t), await setting(t, SMALL)];
  const { url } = await snl("serve", "--listen", "127.0.0.1:0", "--web", SITE).first;
  hosts.push(new URL(url).host);
  const host = await tab();
  await host.page.goto(`${url}/${LOG}`);
  await host.started();
  await typeName(host, "Mia", "Player 1's name");
  await host.tap("Play together", "Setup PlayTogether");
  await host.tap("Invite", "Setup Invite");
  await host.until("the link", () => host.page.url().includes("#"));
  const link = `${url}/${LOG}${new URL(host.page.url()).hash}`;
  const follow = async (device) => {
    const player = await tab(device ?? (await storage({ ...PHONE, deviceScaleFactor: 1.5 })));
    await player.page.goto(link);
    await player.started();
    return player;
  };
  const grandma = await follow();
  await grandma.rests("Setup Arrival");
  await grandma.photograph("room-invited");
  await typeName(grandma, "Grandma");
  await grandma.tap("Join", "Setup Closed");
  return { host, grandma, follow };
}

async function rollOnce(player) {
  await player.until("a turn", () => /\tRoll dice@|rest Won/.test(player.rest));
  if (player.rest.includes("rest Won")) return;
  const before = moves(player.lines).length;
  await player.tap("Roll dice", null);
  await player.until("the move", () => moves(player.lines).length > before);
  await player.until("a turn", () => /\tRoll dice@|rest Won/.test(player.rest));
}

test("a phone follows a link, and keeps its seat through a reload and a server that is killed", async (t) => {
  const [snl, { tab, hosts }] = [computer(t), await setting(t, PHONE)];
  const server = snl("serve", "--listen", "127.0.0.1:0", "--web", SITE);
  const { url } = await server.first;
  hosts.push(new URL(url).host);
  const host = snl("play", "--host", url, "--player", "Red", "--board", "bunny-hop", "--auto");
  const phone = await tab();
  await phone.page.goto((await host.first).link.replace("#", `${LOG}#`));
  await phone.started();
  await phone.rests("Setup Arrival");
  await typeName(phone, "Zoë");
  await phone.photograph("room-joining");
  await phone.tap("Join", "Playing");
  await rollOnce(phone);
  const beforeTheReload = moves(phone.lines);

  await phone.reload();
  await rollOnce(phone);
  server.child.kill("SIGKILL");
  await phone.button("Connecting…").waitFor();
  await phone.photograph("room-connecting");
  snl("serve", "--listen", new URL(url).host, "--web", SITE);
  while (!phone.rest.includes("rest Won")) await rollOnce(phone);
  await phone.until("the terminal", () => host.child.exitCode === 0);
  assert.deepEqual([...beforeTheReload, ...moves(phone.lines)], moves(host.lines));
  assert.deepEqual((await phone.stored("history.json")).games[0].players, ["Red", "Zoë"]);
});

test("on a site with no rooms Invite asks for a server, and its code leads a terminal there", async (t) => {
  const [snl, { tab, site }] = [computer(t), await setting(t, SMALL)];
  const { url } = await snl("serve", "--listen", "127.0.0.1:0", "--allow-origin", site.address).first;
  const host = await tab();
  await host.page.goto(site.address + LOG);
  await host.started();
  await host.tap("Play together", "Setup PlayTogether");
  await host.tap("Invite", "Setup Server");
  await host.page.getByRole("textbox", { name: "The server's address" }).tap();
  await host.page.keyboard.type(url);
  await host.tap("Invite", "Setup Invite");
  await host.reads(`${site.address}#join=${url}/#`);
  await host.page.waitForTimeout(2000);
  const picture = await host.photograph("room-invite");
  const link = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], {
    encoding: "utf8",
  }).trim();
  assert.equal(new URL(host.page.url()).hash, new URL(link).hash);

  const guest = snl("play", "--join", link, "--player", "Blue", "--auto");
  await host.tap("Start game", "Playing");
  await rollOnce(host);
  await host.until("the terminal", () => moves(guest.lines).length === 2);
  assert.deepEqual(moves(host.lines), moves(guest.lines));
});

test("a grandmother asks for her seat from another app, and plays on when the host has gone", async (t) => {
  const { host, grandma, follow } = await family(t);
  await host.tap("Start game", "Playing");
  await grandma.page.close();
  await host.tap("Roll dice");
  const again = await follow();
  await again.rests("Playing Arrival");
  await again.photograph("room-were-you-playing");
  await again.tap("I am Grandma", "Playing Arrival");
  await again.photograph("room-asking");
  await host.rests("Playing Visitors");
  await host.photograph("room-asked");
  await agree(host, "Give seat", "Playing Closed");
  await again.tap("Roll dice");
  await host.until("her move", () => moves(host.lines).length === 2);

  await host.page.close();
  await again.button("Mia is not connected").waitFor({ state: "attached" });
  await again.photograph("room-host-away");
  await again.reads("you are in charge");
  await again.photograph("room-in-charge");
  await agree(again, "Let the computer play for Mia", "Playing Closed");
  await again.until("the computer's move", () => moves(again.lines).length === 2);
  await again.button("Roll dice").waitFor({ state: "attached" });
  await again.photograph("room-stand-in");
});

test("a guest who was removed while away is told, and then has to knock", async (t) => {
  const { host, grandma, follow } = await family(t);
  const phone = grandma.page.context();
  await grandma.page.close();
  await host.tap("Close", "Setup Closed");
  await host.tap("Remove Grandma", "Setup ConfirmRemove");
  await agree(host, "Remove", "Setup Closed");
  const told = await follow(phone);
  await told.reads("has removed you");
  await told.photograph("room-removed");
  await told.page.close();

  const knocking = await follow(phone);
  await knocking.rests("Setup Arrival");
  await knocking.photograph("room-door");
  await knocking.tap("Knock", "Setup Arrival");
  await host.reads("Grandma is at the door");
  await host.photograph("room-knocked");
  await agree(host, "Let in", "Setup Closed");
  await knocking.button("Waiting to start…").waitFor({ state: "attached" });
});
