import { expect, it } from "vitest";
import { PHONE } from "./player.ts";
import { invitationTo, openServer, sharedServer } from "./server.ts";
import { describePage, HOSTILE_NAME, LAST_SQUARES } from "./suite.ts";

const HOUR = 3_600_000;

describePage("Clocks and spectators", ({ visit, atDesk, onPhone }) => {
  const shared = sharedServer();

  it("counts down by the server's time, calls a player who looks elsewhere, warns once, and ends on time", async () => {
    const start = Date.now();
    const server = await openServer({ frozenAt: start });
    const settings = { game: "myscrabble", rack: false, board: LAST_SQUARES.split("\n"), clock: 6 };
    const { invite, move } = await invitationTo(server, settings);
    const player = await visit(PHONE, `${server.loopback}#${invite}`);
    const { page } = player;
    const setPageTime = (seconds) => page.clock.setFixedTime(start + HOUR + seconds * 1000);
    const shown = (text) => page.locator(".clock.own", { hasText: text });
    await setPageTime(0);
    const notes = await page.evaluateHandle(() => {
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
    });
    await player.press("Join the game");
    await player.cell("Board", "41").waitFor();
    await move({ type: "place", letter: "B", x: 4, y: 1 });
    await shown("0:06").waitFor();
    await expect.poll(() => page.title()).toContain("Your turn");
    expect(await page.locator(".clock.urgent").count()).toBe(0);
    await setPageTime(4);
    await shown("0:02").and(page.locator(".urgent")).waitFor();
    await setPageTime(5);
    await shown("0:01").waitFor();

    await server.advance(6);
    await player.sees("You lose. You ran out of time.");
    expect((await player.text("#announcer")).match(/You have \d seconds? left/g)).toHaveLength(1);
    expect(await notes.jsonValue()).toEqual(["Your turn"]);
    expect(await page.getByRole("timer").count()).toBe(0);
  });

  it("plays two letters before the word list has come, and shows them to a spectator as one turn", async () => {
    const settings = { game: "myscrabble", rules: "double", rack: false, board: LAST_SQUARES.split("\n") };
    const { invite, move } = await invitationTo(shared(), settings);
    const player = await onPhone(`${shared().url}#${invite}`);
    await player.page.route(/\/api\/v1\/word[^/]*$/, (route) => route.abort());
    await player.press("Join the game");
    await player.choose("Let others watch");
    const spectator = await atDesk(await player.page.getByLabel("Link for spectators").inputValue());
    await player.keys("Escape");
    await move({ type: "place", letter: "Q", x: 7, y: 7 });
    await player.sees("Your turn: two letters.");
    await player.lay("B", "41");
    await player.lay("S", "18");
    await player.sees("The word list is loading");
    await player.press("Place");
    await spectator.sees("plays B and S: BOAT and SHIP for 15!");
    expect(await spectator.cell("Board", /latest move/).count()).toBe(2);
    expect(await spectator.page.locator(".move").count()).toBe(2);
  });

  it("shows a spectator each shot and no ship, and at the end both fleets and a review", async () => {
    const settings = { game: "battleship", size: 6, clock: 600, names: [HOSTILE_NAME] };
    const { invite, move } = await invitationTo(shared(), settings);
    const player = await onPhone(`${shared().url}#${invite}`);
    await player.page.getByLabel("Your name").fill("Bo");
    await player.press("Join the game");
    await player.page
      .getByRole("timer")
      .getByText(/^(50:00|49:\d\d)$/)
      .waitFor();
    await player.choose("Let others watch");
    const spectator = await atDesk(await player.page.getByLabel("Link for spectators").inputValue());
    await player.keys("Escape");
    await player.button("Open to spectators").waitFor();
    expect(await player.focused()).toBe("Menu");
    await spectator.sees("The fleets are being placed.");

    await player.press("Quick start");
    await move({ type: "quickStart" });
    await move({ type: "shoot", at: "c3" });
    await spectator.cell("Bo's waters", /^c3, (miss|hit)/).waitFor();
    const ships = spectator.page.getByRole("gridcell", { name: /, ship,/ });
    expect(await ships.count()).toBe(0);

    await move({ type: "resign" });
    await spectator.sees(`Bo wins: ${HOSTILE_NAME} gave up.`);
    expect(await ships.count()).toBeGreaterThan(15);
    await spectator.press(`Review ${HOSTILE_NAME}`);
    await spectator.sees("Move 1 of 1");
    await spectator.page.goBack();
    await spectator.sees("gave up.");
    await spectator.page.goto(spectator.page.url().slice(0, -3));
    await spectator.sees("That link is incomplete.");
  });
});
