import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LocalHost, MemoryStore } from "@gridplay/host";
import { RemoteHost, RemoteSpectator } from "@gridplay/host/remote";
import { testReferee } from "@gridplay/host/testing";
import { RemoteTournaments } from "@gridplay/tournament/client";
import { Lobby } from "@gridplay/tui";
import { playOnScreen } from "@gridplay/tui/screen";
import { KEYS, VirtualTerminal } from "@gridplay/tui/testing";
import { expect, it, onTestFinished } from "vitest";
import { User } from "./command.ts";

const LINK = /http:\S+#tournament-\w+/;

function serve() {
  return new User().start("serve --port 0").sees(/http:\/\/127\.0\.0\.1:\d+/);
}

/** Someone's menu, at 80 by 24. */
async function openMenu(server) {
  let token: string | undefined;
  const player = { server, token: () => token, onToken: (given) => (token = given) };
  const servers = {
    known: () => [],
    connect: () => new RemoteHost(player),
    spectate: () => new RemoteSpectator(server),
    tournaments: async () => new RemoteTournaments(player),
  };
  const lobby = new Lobby({ local: new LocalHost(testReferee(new MemoryStore())), servers, server });
  const terminal = new VirtualTerminal();
  const finished = playOnScreen(terminal.console, lobby, { kind: "menu" }, 0);
  onTestFinished(() => {
    terminal.press(KEYS.ctrlC);
    return finished;
  });
  await terminal.see("Tournament");
  return terminal;
}

/** Clicks each of these as it appears. */
async function click(terminal, ...texts) {
  for (const text of texts) terminal.click(await terminal.see(text));
}

it("is hosted, joined, watched, decided and ended on the screen", async () => {
  const server = await serve();
  const [host, ann, late] = await Promise.all([server, server, server].map(openMenu));
  await click(host, "Tournament", "Round robin", "[ Host ]");
  await host.see(LINK);
  const [link] = host.text.match(LINK);
  ann.enter(link);
  await ann.see("Your name");
  ann.enter("Ann");
  await click(host, "[ Add computer ]", "nemesis");
  host.enter("add easy", "add hard", "remove Computer (hard)");
  await host.see(/3 players have joined[^$]*Computer \(easy\)/);
  host.enter("remove Computer (easy)", "start");
  await host.see("Start with 2 players?");
  await click(host, "[ Start ]  [ Cancel ]");

  await ann.see("Still to place");
  expect(ann.text).toMatch(/Your fleet +Computer \(nemesis\) /);
  ann.enter("rematch", "quickStart");
  await ann.see(/─ \[\d:\d\d\] .*─ Round 1 of 1/);
  late.enter(link);
  await late.see("too late to join");
  await click(late, "[ Watch ]", "Board 1");
  await late.see("You are watching");

  await click(host, "[ Decide ]", "Ann beat");
  await click(host, "[ Decide ]  [ Cancel ]");
  await late.see("Ann wins by the organiser's decision.");
  await ann.see(/1 +Ann +1 .*you/);
  await host.see(/1 +Ann +1 /);
});

it("is run line by line, is left by a player, ends early, and is saved as CSV", async () => {
  const organiser = new User();
  const host = organiser.start(`tournament myscrabble --format round-robin --server ${await serve()}`);
  host.type("start", "add easy", "wait 3", "start");
  const link = await host.sees(LINK);
  const [ann, bo] = ["Ann", "=Bo"].map((name) => new User().start(`join ${link} --name ${name}`));
  await host.sees(/It takes 2 players[^$]*Round 1 of 3/);
  await bo.sees("Round 1 of 3");
  // With free letters most games would be drawn, so there are racks, as in the form.
  await Promise.any([ann, bo].map((player) => player.sees(/^ +([A-Z] {3}){6}[A-Z]$/m)));
  bo.type("leave");
  await host.sees("=Bo is out.");
  host.type("end", "csv standings.csv");
  await ann.sees("The tournament ended early");
  await host.finish();
  expect(readFileSync(join(organiser.folder, "standings.csv"), "utf8")).toMatch(/^\d,'=Bo,.*,left\r?$/m);
});
