import { WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { KEYS } from "../src/testing.ts";
import { openLines, openScreen, placesOf, SERVER } from "./set-up.ts";

const TIMED = { ...WORD_GAME, opponent: "friend", clock: 30 };

/** Lets some seconds pass at once. The time goes on from there. */
function passSeconds(seconds) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + seconds * 1000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

async function openBegun(place = placesOf()) {
  const opened = await openScreen(TIMED, { place });
  await opened.friend.join(opened.game.invite, "Bo");
  await opened.terminal.see("Bo has joined the game.");
  return opened;
}

describe("a clock", () => {
  it("counts down by the server's time, under a line that is being typed and behind a pop-up", async () => {
    const anHourAhead = () => Date.now() + 3_600_000;
    const { terminal } = await openBegun(placesOf(undefined, { server: { now: anHourAhead } }));
    terminal.press("b 4");
    await terminal.see(/\[0:2\d\] Your turn/);
    const { x, y } = await terminal.see("> b 4");
    expect(terminal.emulator.buffer.active).toMatchObject({ cursorX: x + 5, cursorY: y });
    terminal.press(KEYS.f1);
    await terminal.see("Help: MyScrabble");
    expect(terminal.rows.at(-1)).toMatch(/\[0:2\d\].*Esc close/);
  });

  it("stops at zero, and goes with the end of the game", async () => {
    const { terminal, friend, game } = await openBegun();
    passSeconds(31);
    await terminal.see("[0:00]");
    await friend.move(game.id, { type: "quit" });
    await terminal.see("The game is over");
    expect(terminal.text).not.toContain("[0:00]");
  });

  it("is told with each turn in line mode", async () => {
    const { places, friend } = placesOf();
    const open = await places.create({ ...TIMED, clock: 259_200 }, { server: SERVER });
    const lines = openLines(places, open);
    await friend.join(open.game.invite, "Bo");
    await lines.sees(/Your turn\. Time left: (3 days|2 days 23 hours)\./);
  });
});
