import { RemoteTournaments } from "@gridplay/client";
import { readLink } from "@gridplay/protocol";
import { expect, it } from "vitest";
import { sharedServer, tournamentOf } from "./server.ts";
import { describePage } from "./suite.ts";

// A page holds on to its token for tournaments until it is closed, so these tests share no tab.
describePage("A tournament on the page", ({ newcomer }) => {
  const server = sharedServer();

  it("is hosted, started, shown on the projector and decided", async () => {
    const host = await newcomer("desk", server().url);
    await host.press("Host a tournament");
    await host.press("Create and invite");
    const { code } = readLink(await host.page.getByLabel("Tournament link").inputValue());
    for (const name of ["Ann", "Bo"])
      await new RemoteTournaments({ server: server().loopback }).join(code, name);
    await host.sees("2 players have joined");
    await host.press("Start");
    await host.confirm("Start");
    await host.button(/^Decide /).waitFor();
    expect(await host.page.locator(".standings .place").allTextContents()).toEqual(["–", "–"]);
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
    const ann = await newcomer("phone", `${server().url}#${code}`);
    await ann.page.getByLabel("Your name").fill("Ann");
    await ann.press("Join");
    await organiser.start(code);
    await ann.button("Quick start").waitFor();
    await ann.choose("Give up");
    await ann.sees("counts as a loss in the tournament");
    await ann.press("Give up");
    await ann.sees("You get no point in the tournament.");
    await ann.press("To the standings");
    await ann.sees("Bo wins");
  });

  it("takes a player to each new game from wherever they wait, and lets them leave it", async () => {
    const { organiser, code } = await tournamentOf(server(), ["Bo", "Cy", "Di"]);
    const ann = await newcomer("phone", `${server().url}#${code}`);
    await ann.page.getByLabel("Your name").fill("Ann");
    await ann.press("Join");
    await ann.sees("You have joined as Ann.");

    // The round begins while the tab is closed.
    await ann.page.goto("about:blank");
    await organiser.start(code);
    await ann.page.goto(server().url);
    await ann.sees("Round 1 of 3");
    await ann.button("Quick start").waitFor();

    await ann.page.goto(`${server().url}#/`);
    await ann.sees("Round 1 of 3, you play as Ann");
    await ann.sees("Place your fleet against");
    await ann.press("Play MyScrabble");
    await ann.cell("Board", "11").waitFor();
    for (const board of [1, 2]) await organiser.decide(code, { round: 1, board, winner: 0 });
    await ann.sees("Round 2 of 3");
    await ann.button("Quick start").waitFor();

    await ann.page.goBack();
    await ann.cell("Board", "11").waitFor();
    await ann.press("Help");
    await ann.press(ann.page.getByRole("dialog").getByRole("button", { name: "Go" }));
    await ann.button("Quick start").waitFor();
  });

  it("takes a latecomer, and lets the organiser pause, rename, correct, remove, allow and delete", async () => {
    const host = await newcomer("desk", server().url);
    await host.press("Host a tournament");
    await host.press("Create and invite");
    const { code } = readLink(await host.page.getByLabel("Tournament link").inputValue());
    for (const name of ["Ann", "Bo", "Rude"])
      await new RemoteTournaments({ server: server().loopback }).join(code, name);
    await host.sees("3 players have joined");
    await host.press("Start");
    await host.confirm("Start");
    await host.press("Pause before the next round");
    await host.press(host.button(/^Decide /));
    await host.press("A draw");
    await host.confirm("Decide");
    await host.sees("Paused after round 1 of 3");

    const di = await newcomer("phone", `${server().url}#${code}`);
    await di.page.getByLabel("Your name").fill("Di");
    await di.press("Join");
    await di.sees("You play from the next round.");
    await host.press("Rename or remove Di");
    await host.press("Remove Di");
    await host.confirm("Remove");
    await di.sees("The organiser has removed you.");
    await host.choose("Let Di join again");
    await di.press("I am back");
    await di.sees("You play from the next round.");
    await host.press("End the pause");
    await di.button("Quick start").waitFor();

    await host.press("Rename or remove Rude");
    await host.press("Rename Rude");
    await host.page.getByLabel("New name").fill("Cy");
    await host.keys("Enter");
    await host.page.getByText("Earlier rounds").click();
    await host.press(host.button(/^Correct /));
    await host.press(host.button(/ wins$/).first());
    await host.confirm("Correct");
    await expect.poll(() => host.text("details")).toContain(" beat ");
    expect(await host.text("main")).not.toContain("Rude");

    await host.choose("Delete the tournament");
    await host.confirm("Delete");
    await host.button("Play Battleship").waitFor();
    await di.sees("The organiser has ended the tournament, so nobody wins.");
  });
});
