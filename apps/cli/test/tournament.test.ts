import { RemoteTournaments } from "@gridplay/client";
import { formatLink } from "@gridplay/protocol";
import { KEYS } from "@gridplay/tui/testing";
import { describe, expect, it } from "vitest";
import { badConnectionTo, mishaps } from "./bot-set-up.ts";
import { User } from "./command.ts";
import { sitDown } from "./screen.ts";
import { sharedServer } from "./server-set-up.ts";

const LINK = /http:\S+#tournament-[\w-]+/;
const { enter, down, right, escape: esc } = KEYS;
const { url: server } = await sharedServer(["--log-level", "silent"]);

/** A way to the server that drops the connection the first two times that a game is opened. */
function unsteadyWay() {
  const drop = [/^GET .*\/games\/[\w-]+\/events\?after=0&/, "answer lost"];
  return badConnectionTo(server, mishaps(drop, drop).next);
}

/** Clicks each of these as it appears. */
async function click(terminal, ...texts) {
  for (const text of texts) terminal.click(await terminal.see(text));
}

describe("a tournament", () => {
  it("is hosted and played on screens, from the form to the winner", async () => {
    const organiser = await sitDown(server);
    organiser.enter("tournament");
    await organiser.see("Host a tournament");
    organiser.press("Club {bold}night", down, right, down, right, enter);
    await organiser.see(/Club \{bold\}night[^$]*█▀▀▀▀▀█.*Nobody has joined yet/);
    organiser.click(await organiser.see("[ Start ]"));
    const [link] = organiser.text.match(LINK);

    const [ann, bo] = [await sitDown(server, link), await sitDown(server, link)];
    ann.enter("Ann");
    await ann.see("You have joined as Ann.");
    bo.enter("ann");
    await bo.see("Choose another name.");
    bo.enter("\x15Bo");
    await organiser.see("Ann, Bo");
    organiser.click(await organiser.see("[ Add computer ]"));
    organiser.click(await organiser.see("easy"));
    await organiser.see("3 players have joined");
    organiser.enter("remove computer (easy)");
    await click(organiser, "[ Remove ]  [ Cancel ]");
    await organiser.see("2 players have joined");
    ann.press("\x1b[O");
    organiser.enter("start");
    organiser.click(await organiser.see("[ Start ]  [ Cancel ]"));

    await ann.see(/Round 1 of 1, against Bo[^$]*\[(1:00|0:\d\d)\]/);
    expect(ann.written).toContain("\x07");
    ann.press(esc);
    ann.click(await ann.see("[ Your game ]"));
    await ann.see("Esc standings");

    const late = await sitDown(server, link);
    await late.see("too late to join");
    late.enter("watch 1");
    await late.see("You are watching");

    organiser.click(await organiser.see("[ Decide ]"));
    organiser.click(await organiser.see("Board 1: Ann beat Bo"));
    organiser.click(await organiser.see("[ Decide ]  [ Cancel ]"));
    await ann.see(/Ann wins[^$]*You came 1st of 2/);
    await bo.see("You came 2nd of 2");
    await late.see("Ann wins by the organiser's decision.");
  });

  it("of Battleship against the computer is hosted, joined and watched from the menu", async () => {
    const [host, ann, late] = await Promise.all([server, server, server].map((at) => sitDown(at)));
    await click(host, "Tournament", "Round robin", "[ Host ]");
    await host.see(LINK);
    const [link] = host.text.match(LINK);
    ann.enter(link);
    await ann.see("Your name");
    ann.enter("Ann");
    await click(host, "[ Add computer ]", "nemesis");
    await host.see("2 players have joined");
    host.enter("start");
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

    // "Ann beat" can lie just where the next button appears, and two quick clicks there are one double click.
    await click(host, "[ Decide ]", "Board 1: Ann beat", "[ Decide ]  [ Cancel ]");
    await late.see("Ann wins by the organiser's decision.");
    await ann.see(/1 +Ann +1 .*you/);
    await host.see(/1 +Ann +1 /);
  });

  it("takes players to their game though the connection drops just as it begins", async () => {
    const organiser = new RemoteTournaments({ server });
    const created = await organiser.create({
      name: "Club",
      format: "round-robin",
      settings: { game: "myscrabble" },
    });
    const [annsWay, bosWay] = [await unsteadyWay(), await unsteadyWay()];
    const ann = await sitDown(annsWay, formatLink(created.address ?? annsWay, created.code));
    ann.enter("Ann");
    const bo = new User().start(`join ${formatLink(created.address ?? bosWay, created.code)} --name Bo`);
    await Promise.all([ann.see("You have joined as Ann."), bo.sees("You have joined as Bo.")]);
    await organiser.start(created.code);
    await ann.see("Round 1 of 1, against Bo");
    await bo.sees(/Trying again\.[^$]*Connected again\.[^$]*Round 1 of 1, against Ann/);
  });

  it("takes a latecomer, and lets the organiser pause, rename, correct, remove, allow and delete", async () => {
    const organiser = await sitDown(server);
    await click(organiser, "Tournament", "[ Host ]");
    await organiser.see(LINK);
    const [link] = organiser.text.match(LINK);
    const players = ["Ann", "Bo", "Rude Name"].map((name) =>
      new User().start(["join", link, "--name", name]),
    );
    await organiser.see("3 players have joined");
    organiser.enter("start");
    await click(organiser, "[ Start ]  [ Cancel ]", "[ Pause ]");
    await organiser.see("[ Resume ]");
    await click(organiser, "[ Rename ]", "> ");
    await organiser.see("New name");
    organiser.press(esc);
    await organiser.see("[ Resume ]");
    organiser.enter("rename rude name Cy Young", "decide 1 draw");
    await click(organiser, "[ Decide ]  [ Cancel ]");
    await organiser.see("Paused after round 1 of 3");
    expect(organiser.text).not.toContain("Rude");
    await click(organiser, "[ Decide ]", "as a correction", "[ Correct ]");
    await organiser.see(/1 +.* beat /);

    const late = await sitDown(server, link);
    late.enter("Di");
    await late.see("You play from the next round.");
    await organiser.see(/\d +Di +0/);
    organiser.enter("remove di");
    await click(organiser, "[ Remove ]  [ Cancel ]");
    await late.see("The organiser has removed you.");
    organiser.enter("allow di");
    await click(late, "[ I am back ]");
    await late.see("You play from the next round.");
    organiser.enter("resume");
    await late.see("Round 2 of 3, against");
    await players[0].sees("Round 2 of 3, against");

    organiser.enter("delete");
    await click(organiser, "[ Delete ]  [ Cancel ]");
    await organiser.see("Daily puzzles");
    await late.see("The tournament has gone");
  });

  it("is run line by line, is left by a player, ends early, and is saved as CSV", async () => {
    const organiser = new User();
    const host = organiser.start(`tournament myscrabble --format round-robin --server ${server}`);
    host.type("start", "add easy", "wait 3", "start");
    const link = await host.sees(LINK);
    const [ann, bo] = ["Ann", "=Bo"].map((name) => new User().start(`join ${link} --name ${name}`));
    await host.sees(/It takes 2 players[^$]*Round 1 of 3/);
    await bo.sees("Round 1 of 3");
    // With free letters most games would be drawn, so there are racks, as in the form.
    await Promise.any([ann, bo].map((player) => player.sees(/^ +([A-Z] {3}){6}[A-Z]$/m)));
    bo.type("leave");
    await host.sees("=Bo has left.");
    host.type("end", "csv standings.csv");
    await ann.sees("The tournament ended early");
    await host.finish();
    expect(organiser.read("standings.csv")).toMatch(/^\d,'=Bo,.*,left\r?$/m);
  });
});
