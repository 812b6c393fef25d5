import { RemoteHost, RemoteTournaments } from "@gridplay/client";
import { formatLink } from "@gridplay/protocol";
import { KEYS } from "@gridplay/tui/testing";
import { describe, expect, it } from "vitest";
import { sitDown } from "./screen.ts";
import { sharedServer } from "./server-set-up.ts";

const { url: server } = await sharedServer(["--log-level", "silent"]);
const [BELL, BLUR] = ["\x07", "\x1b[O"];
const GAME = { game: "myscrabble", rules: "original", opponent: "friend", clock: 600 } as const;

/** A user who has joined Bo's game, in which Bo has the first move. */
async function againstBo(options = {}) {
  const bo = new RemoteHost({ server, name: "Bo" });
  const { id, invite } = await bo.create({ ...GAME, board: ["TAO.....", ...Array(7).fill("........")] });
  const terminal = await sitDown(server, formatLink(server, invite), options);
  await terminal.see("Bo's turn");
  const move = () => bo.move(id, { type: "place", letter: "X", x: 8, y: 8 });
  return { terminal, move, bo: (sent) => bo.move(id, sent) };
}

describe("the bell", () => {
  it.each([
    ["is silent for a player who is looking at the game", [], 0],
    ["rings for one in another window", [BLUR], 1],
    ["rings for one who is looking at the stats", [KEYS.f2], 1],
  ])("%s", async (_, keys, rings) => {
    const { terminal, move } = await againstBo();
    terminal.press(...keys);
    await move();
    await expect.poll(() => terminal.overview.reminders).toHaveLength(1);
    await terminal.see(/Your turn/);
    expect(terminal.written.split(BELL)).toHaveLength(rings + 1);
  });
});

describe("the footer", () => {
  it("leads from a game against the computer to a friend who waits", async () => {
    const { terminal, move } = await againstBo();
    terminal.press(KEYS.escape);
    await terminal.see("Daily puzzles");
    terminal.enter("practice");
    await terminal.see("Practice");
    await move();
    await terminal.see(/F6 \[\d+:\d\d\] Your turn against Bo/);
    terminal.press(KEYS.f6);
    await terminal.see("Letter, or quit");
    expect(terminal.text).not.toContain("F6");
  });

  it("tells of a wish for a rematch in the review, which can be declined", async () => {
    const { terminal, move, bo } = await againstBo();
    await move();
    await terminal.see("Bo plays X");
    terminal.enter("b 41", "quit");
    terminal.click(await terminal.see("[ Review ]"));
    await terminal.see("Review of MyScrabble");
    await bo({ type: "rematch" });
    terminal.click(await terminal.see("F6 Bo asks for a rematch"));
    await terminal.see("F3 rematch");
    terminal.enter("decline");
    await terminal.see("You have said no to a rematch.");
    await expect.poll(() => terminal.overview.reminders).toEqual([]);
  });
});

describe("line mode", () => {
  it("says who waits, goes there at the word next, and is taken to a tournament's game", async () => {
    const { terminal, move } = await againstBo({ isPlain: true });
    const organiser = new RemoteTournaments({ server });
    const { code } = await organiser.create({
      name: "Club",
      format: "swiss",
      settings: { game: "battleship" },
    });
    await organiser.addComputer(code, "easy");
    await terminal.tournaments.join(code, "Ann");
    await organiser.start(code);
    await terminal.see("Still to place");
    await move();
    await terminal.see(/Your turn against Bo\. Time left: .* Type next to go there\./);
    terminal.enter("next");
    await terminal.see("Letter, or quit>");
  });
});
