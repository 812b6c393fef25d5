import { expect, it } from "vitest";
import { PHONE } from "./player.ts";
import { describePage, LAST_SQUARES } from "./suite.ts";

const BOAT = /BOAT noun a small vessel/;
const cardOf = ({ page }) => page.locator(".meaning-card");
const seesIn = (place, text) => place.getByText(text).waitFor();

describePage("Meanings on the page", ({ visit, atDesk }) => {
  async function begin(player) {
    await player.start("MyScrabble", ["Hotseat"], { position: LAST_SQUARES });
    return player;
  }

  it("fetches one small file for the first word, and explains a hint, a tapped word and a review", async () => {
    const player = await visit(PHONE);
    const fetched = [];
    player.page
      .context()
      .on("response", (answer) => answer.url().includes("/meanings/") && fetched.push(answer));
    await begin(player);
    await player.place("A", "77");
    expect(fetched).toEqual([]);
    await player.place("B", "41");
    await seesIn(player.button(/B on 41/), BOAT);
    expect(fetched).toHaveLength(1);
    expect((await fetched[0].body()).length).toBeLessThan(50_000);

    await player.askForHint();
    await seesIn(cardOf(player), /HIP (noun|verb) /);
    await player.press(player.button(/^Place/));
    await player.place("A", "87");
    await player.press(player.cell("Board", "21"));
    await seesIn(cardOf(player), BOAT);
    await player.press("Close");
    expect(await cardOf(player).count()).toBe(0);
    await player.press("Review");
    await player.sees("Skill and luck");
    await player.press("Next move");
    await seesIn(player.page.locator(".step"), BOAT);
  });

  it("explains a word again under the mouse and the keyboard's cursor", async () => {
    const player = await begin(await atDesk());
    await player.place("B", "41");
    await player.press(player.cell("Board", "77"));
    await player.keys("Escape");
    expect(await cardOf(player).count()).toBe(0);
    await player.cell("Board", "21").hover();
    await seesIn(cardOf(player), BOAT);
    await player.cell("Board", "22").hover();
    await cardOf(player).waitFor({ state: "detached" });
    await player.keys("PageUp", "Home");
    await seesIn(cardOf(player), BOAT);
  });

  it("plays on when the meanings cannot be fetched, and does not call the word rare", async () => {
    const player = await visit();
    await player.page.context().route("**/meanings/*", (route) => route.abort());
    await begin(player);
    await player.place("B", "41");
    await player.place("S", "18");
    await player.sees("SHIP (right) for 9 points");
    expect(await player.command("define boat")).toContain("its meaning could not be loaded");
    expect(await player.page.locator(".meaning").count()).toBe(0);
  });
});
