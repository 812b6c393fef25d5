import { RemoteTournaments } from "@gridplay/client";
import { readLink } from "@gridplay/protocol";
import { it } from "vitest";
import { DESK, PHONE } from "./player.ts";
import { sharedServer, tournamentOf } from "./server.ts";
import { describePage } from "./suite.ts";

// A page holds on to its token for tournaments until it is closed, so these tests share no tab.
describePage("A tournament on the page", ({ visit }) => {
  const server = sharedServer();

  it("is hosted, started, shown on the projector and decided", async () => {
    const host = await visit(DESK, server().url);
    await host.press("Host a tournament");
    await host.press("Create and invite");
    const { code } = readLink(await host.page.getByLabel("Tournament link").inputValue());
    for (const name of ["Ann", "Bo"])
      await new RemoteTournaments({ server: server().loopback }).join(code, name);
    await host.sees("2 players have joined");
    await host.press("Start");
    await host.confirm("Start");
    await host.button(/^Decide /).waitFor();
    await host.press("Projector");
    await host.page.locator(".boards gp-grid").first().waitFor();
    await host.press("Back to the standings");
    await host.press(host.button(/^Decide /));
    await host.press("Ann wins");
    await host.confirm("Decide");
    await host.sees("The tournament is over.");
  });

  it("warns that giving up before the battle is a loss", async () => {
    const { organiser, code } = await tournamentOf(server(), ["Bo"]);
    const ann = await visit(PHONE, `${server().url}#${code}`);
    await ann.page.getByLabel("Your name").fill("Ann");
    await ann.press("Join");
    await organiser.start(code);
    await ann.button("Quick start").waitFor();
    await ann.choose("Give up");
    await ann.sees("counts as a loss in the tournament");
    await ann.press("Give up");
    await ann.sees("Bo wins");
  });

  it("takes a player to each new game from wherever they wait, and lets them leave it", async () => {
    const { organiser, code } = await tournamentOf(server(), ["Bo", "Cy", "Di"]);
    const ann = await visit(PHONE, `${server().url}#${code}`);
    await ann.page.getByLabel("Your name").fill("Ann");
    await ann.press("Join");
    await ann.sees("You have joined as Ann.");
    const goToFirstScreen = async (fragment) => {
      const waiting = ann.page.waitForRequest(
        (request) => /tournaments.*wait=[1-9]/.test(request.url()) && !ann.page.url().includes(code),
      );
      await ann.page.goto(server().url + fragment);
      await waiting;
    };

    // Without a fragment, the page is loaded anew.
    await goToFirstScreen("");
    await organiser.start(code);
    await ann.sees("Round 1 of 3");
    await ann.button("Quick start").waitFor();

    await goToFirstScreen("#/");
    await ann.press("Play MyScrabble");
    await ann.cell("Board", "11").waitFor();
    for (const board of [1, 2]) await organiser.decide(code, { round: 1, board, winner: 0 });
    await ann.sees("Round 2 of 3");
    await ann.button("Quick start").waitFor();

    await ann.page.goBack();
    await ann.cell("Board", "11").waitFor();
  });
});
