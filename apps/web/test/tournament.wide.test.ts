import { readFile } from "node:fs/promises";
import { RemoteTournaments } from "@gridplay/client";
import { readLink } from "@gridplay/protocol";
import { expect, it } from "vitest";
import { expectAccessible } from "./looks.ts";
import { DESK, PHONE } from "./player.ts";
import { openServer, tournamentOf } from "./server.ts";
import { describePage, HOSTILE_NAME } from "./suite.ts";

describePage("Whole tournaments on the page", ({ visit }) => {
  it("is hosted, joined, played, watched, moved, decided and won", async () => {
    const server = await openServer();
    const host = await visit(DESK, server.url);
    await host.press("Host a tournament");
    await host.page.getByLabel("Clock").selectOption({ label: "None" });
    for (const choice of ["MyScrabble", "Round robin"])
      await host.page.getByRole("radio", { name: choice, exact: true }).check();
    await host.press(host.page.getByText("More settings"));
    expect(await host.page.getByRole("radio", { name: "Double" }).isChecked()).toBe(true);
    await expectAccessible(host, "hosting a tournament");
    await host.press("Create and invite");
    const link = await host.page.getByLabel("Tournament link").inputValue();
    const { code } = readLink(link);
    expect(await host.button("Start").isDisabled()).toBe(true);
    for (const name of ["=Cy", "Di"])
      await new RemoteTournaments({ server: server.loopback }).join(code, name);

    const ann = await visit(PHONE, link);
    await ann.press("Join");
    await ann.sees("Type your name first");
    await ann.press(ann.page.getByLabel("Your name"));
    await ann.page.keyboard.type("di");
    await ann.press("Join");
    await ann.page
      .getByRole("alert")
      .getByText(/\bdi\b/i)
      .waitFor();
    await expectAccessible(ann, "joining a tournament");
    await ann.page.getByLabel("Your name").fill("Ann");
    await ann.press("Join");
    await ann.sees("You have joined as Ann.");
    await expectAccessible(ann, "waiting for the start");

    await host.press("Add a computer");
    await host.press("Easy");
    await host.sees("4 players have joined");
    await host.press("Rename or remove Di");
    await host.press("Remove Di");
    await host.confirm("Remove");
    await expectAccessible(host, "the organiser's waiting room");
    await host.press("Projector");
    await host.sees("3 players have joined");
    await expectAccessible(host, "the projector before the start");
    await host.press("Start");
    await host.confirm("Start");
    await host.page.locator(".boards gp-grid").waitFor();
    await expectAccessible(host, "the projector in play");
    await host.press("Back to the standings");

    // Whichever round her bye falls in, Ann is then taken to a game.
    const isOver = () => host.page.getByText("The tournament is over.").isVisible();
    const decide = async (choice) => {
      await host.press(host.button(/^Decide /));
      await host.press(choice);
      await host.confirm("Decide");
    };
    if (!(await host.button(/^Decide .*Ann/).isVisible())) {
      await ann.sees("You have no game in this round");
      await decide("A draw");
    }
    await ann.cell("Board", "11").waitFor();
    await ann.page.reload();
    await ann.choose("Move to another device");
    const tablet = await visit(DESK, await ann.page.getByLabel("Handover link").inputValue());
    await tablet.sees("Move your tournament here");
    await expectAccessible(tablet, "taking over a place");
    await tablet.press("Take over the place");
    await tablet.cell("Board", "11").waitFor();

    await ann.sees(/other device/);
    await ann.press(ann.page.getByRole("link", { name: "Back to the standings" }).last());
    await ann.page.evaluate(() => localStorage.clear());
    await ann.page.reload();
    await ann.sees("it is too late to join");
    await ann.press(ann.page.getByRole("link", { name: "Watch" }));
    await ann.cell("Board", "11").waitFor();
    await expectAccessible(ann, "watching a word game");
    await expectAccessible(host, "the standings");
    // The end of a game stays for a few seconds only, and then the tournament goes on.
    const end = tablet.text(".game .result");
    await decide("Ann wins");
    await ann.sees("Ann wins by the organiser's decision.");
    expect(await end).toMatch(/^You win!.*You get 1 point in the tournament.*To the standings/s);
    await tablet.page.locator(".game .result").waitFor({ state: "detached" });
    await tablet.page.goto(`${link}/standings`);
    await tablet.choose("Leave the tournament");
    await tablet.press("Leave");
    await tablet.sees(/You have left this tournament|You came/);

    if (!(await isOver())) {
      await host.choose("End the tournament");
      await host.press("End it");
    }
    const downloading = host.page.waitForEvent("download");
    await host.press("Download as CSV");
    expect(await readFile(await (await downloading).path(), "utf8")).toContain("'=Cy");
    await host.press("Projector");
    await host.page.locator(".podium").getByText("Ann").waitFor();
    await expectAccessible(host, "the projector at the end");
    await host.page.goto(server.url);
    await host.page.getByRole("link", { name: /^Games evening/ }).waitFor();
  });

  it("fits 64 players on the projector, turns their pages, and begins the final standings at the top", async () => {
    const server = await openServer();
    const names = Array.from({ length: 64 }, (_, index) => `${index} ${HOSTILE_NAME}`.slice(0, 28));
    const { organiser, code } = await tournamentOf(server, names);
    const { page } = await visit({ viewport: { width: 1024, height: 768 } }, `${server.url}NOTICE.txt`);
    await page.clock.install();
    await page.goto(`${server.url}#${code}/projector`);
    const expectOnScreen = async (selector, count) => {
      const isInside = (items) =>
        items
          .map((item) => item.getBoundingClientRect())
          .filter((box) => box.right <= innerWidth && box.bottom <= innerHeight).length;
      await expect.poll(() => page.locator(selector).evaluateAll(isInside)).toBe(count);
    };
    await expectOnScreen(".joined li", 64);

    await organiser.start(code);
    await expectOnScreen(".ranking ul li", 12);
    await expectOnScreen(".boards gp-grid", 8);
    await page.clock.fastForward(9000);
    await page.getByLabel("Page 2 of 8").waitFor();

    await organiser.decide(code, { round: 1, board: 1, winner: 0 });
    await organiser.end(code);
    await expectOnScreen(".podium li", 3);
    await page.getByLabel("Page 1 of 6").waitFor();

    // Upright, the standings go below the podium.
    await page.setViewportSize({ width: 360, height: 740 });
    expect((await page.locator(".podium").boundingBox()).width).toBeGreaterThan(300);
  });
});
