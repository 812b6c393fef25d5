import { RemoteHost } from "@gridplay/client";
import { expect, it } from "vitest";
import { DESK, PHONE } from "./player.ts";
import { openServer } from "./server.ts";
import { describePage, expectAccessible, HOSTILE_NAME, LAST_SQUARES } from "./suite.ts";

const HOUR = 3_600_000;

describePage("Clocks and spectators", ({ visit }) => {
  /** A script invites, and someone at the page is about to join. */
  async function invited(server, settings, url = server.url) {
    const script = new RemoteHost({ server: server.loopback });
    const game = await script.create({ opponent: "friend", names: [HOSTILE_NAME], ...settings });
    const player = await visit(PHONE, `${url}#${game.invite}`);
    await player.page.getByLabel("Your name").fill("Bo");
    return { player, move: (move) => script.move(game.id, move) };
  }

  it("counts down by the server's time, calls a player who looks elsewhere, warns once, and ends on time", async () => {
    const server = await openServer();
    const settings = { game: "myscrabble", rack: false, board: LAST_SQUARES.split("\n"), clock: 6 };
    const { player, move } = await invited(server, settings, server.loopback);
    const { page } = player;
    const notes = await page.evaluateHandle((ahead) => {
      const now = Date.now;
      Date.now = () => now() + ahead;
      document.hasFocus = () => false;
      localStorage.setItem("gridplay:notify", "on");
      const titles = [];
      globalThis.Notification = class {
        static permission = "granted";
        constructor(title) {
          titles.push(title);
        }
      };
      return titles;
    }, HOUR);
    await player.press("Join the game");
    await move({ type: "place", letter: "B", x: 4, y: 1 });
    await page.locator(".clock.own", { hasText: /^0:0[1-6]$/ }).waitFor();
    expect(await page.title()).toContain("Your turn");
    await page.locator(".clock.urgent").waitFor();
    await player.sees("You lose. You ran out of time.");
    expect((await player.text("#announcer")).match(/You have \d seconds? left/g)).toHaveLength(1);
    expect(await notes.jsonValue()).toEqual(["Your turn."]);
    expect(await page.getByRole("timer").count()).toBe(0);
  });

  it("shows a spectator each shot and no ship, and at the end both fleets and a review", async () => {
    const { player, move } = await invited(await openServer(), { game: "battleship", size: 6, clock: 600 });
    await player.press("Join the game");
    await player.page
      .getByRole("timer")
      .getByText(/^(50:00|49:\d\d)$/)
      .waitFor();
    await player.choose("Let others watch");
    const spectator = await visit(DESK, await player.page.getByLabel("Link for spectators").inputValue());
    await player.keys("Escape");
    await player.button("Open to spectators").waitFor();
    expect(await player.focused()).toBe("Menu");
    await expectAccessible(player, "a game with a clock and spectators");
    await spectator.sees("The fleets are being placed.");

    await player.press("Quick start");
    await move({ type: "quickStart" });
    await move({ type: "shoot", at: "c3" });
    await spectator.cell("Bo's waters", /^c3, (miss|hit)/).waitFor();
    const ships = spectator.page.getByRole("gridcell", { name: /, ship,/ });
    expect(await ships.count()).toBe(0);
    await expectAccessible(spectator, "watching a battle");

    await move({ type: "resign" });
    await spectator.sees(`Bo wins: ${HOSTILE_NAME} gave up.`);
    expect(await ships.count()).toBeGreaterThan(15);
    await expectAccessible(spectator, "the end of a watched game");
    await spectator.press(`Review ${HOSTILE_NAME}`);
    await spectator.sees("Move 1 of 1");
    await spectator.page.goto(spectator.page.url().slice(0, -3));
    await spectator.sees("That link is incomplete.");
  });
});
