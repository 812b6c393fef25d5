import { expect, it } from "vitest";
import { DESK, PHONE } from "./player.ts";
import { describePage, expectAccessible, LAST_SQUARES } from "./suite.ts";

async function checkPopup(player, name, opening) {
  await opening;
  await player.page.getByRole("dialog", { name }).waitFor();
  await expectAccessible(player, name);
  await player.keys("Escape");
}

describePage("Every screen, for axe and at 360 pixels", ({ visit, url }) => {
  it("passes in Battleship", async () => {
    const player = await visit(PHONE);
    await checkPopup(player, "New Battleship game", player.press(player.button("Options").first()));
    await player.start("Battleship", ["6", "Random"]);
    await player.command("shuffle", "pattern i/save");
    await player.press(player.cell("Your fleet", /carrier/).first());
    await expectAccessible(player, "placing ships");
    await checkPopup(player, "Patterns", player.press("Patterns"));
    await player.command("begin", "a1", "hint");
    await expectAccessible(player, "a battle with a hint");
    await checkPopup(player, "Stats", player.press("Stats"));
    await checkPopup(player, "Menu", player.press("Menu"));
    await checkPopup(player, "How to play", player.press("Help"));
    for (const name of ["Your ships", "High scores", "Settings"])
      await checkPopup(player, name, player.choose(name));
    await checkPopup(player, "End this game?", player.choose("Resign"));
    await player.command("resign");
    await expectAccessible(player, "the end of a battle");
    await player.press("Review");
    await player.sees("Move 1 of 1");
    await expectAccessible(player, "the review of a battle");
  });

  it("passes in MyScrabble, on the first screen, and at an address that leads nowhere", async () => {
    const player = await visit(PHONE);
    await checkPopup(player, "New MyScrabble game", player.press(player.button("Options").last()));
    await player.start("MyScrabble", ["Hotseat"], { position: LAST_SQUARES });
    await player.command("b 41", "hint");
    await expectAccessible(player, "a word game");
    await player.command("quit");
    await expectAccessible(player, "the end of a word game");
    await player.press("Review");
    await player.sees("Move 1 of 1");
    await expectAccessible(player, "the review of a word game");
    await player.goHome();
    await player.sees("Your games");
    await expectAccessible(player, "the first screen");
    await player.page.goto(`${url()}#/local/nothing`);
    await player.sees("This game is not here");
    await expectAccessible(player, "a game that is not there");
  });

  it("animates a shot, unless motion is to be reduced", async () => {
    const player = await visit({ ...DESK, reducedMotion: "no-preference" });
    await player.press("Practice");
    await player.command("a1");
    const splash = () =>
      player.page.locator(".impact").evaluate((impact) => getComputedStyle(impact, "::after").animationName);
    expect(await splash()).toBe("burst");
    await player.page.emulateMedia({ reducedMotion: "reduce" });
    expect(await splash()).toBe("none");
  });
});
