import { expect, it } from "vitest";
import { describePage } from "./suite.ts";

const OWN = "Your fleet";
const ENEMY = "Enemy waters";

async function shipCells(player, ship) {
  const labels = await player.labels(OWN);
  return labels
    .filter((label) => label.includes(ship))
    .map((label) => label.split(",")[0])
    .join(" ");
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describePage("Battleship on the page", ({ visit, atDesk, onPhone }) => {
  it("plays a whole game with the mouse, from dragging ships to a high score and a rematch", async () => {
    const player = await atDesk();
    // The stronger the enemy, the shorter the game.
    await player.start("Battleship", ["Hard", "6"]);
    await player.button(/^Destroyer/).dragTo(player.cell(OWN, "c2"));
    await expect.poll(() => shipCells(player, "destroyer")).toBe("c2 c3 c4");
    await player.cell(OWN, "c3").dragTo(player.cell(OWN, "e4"));
    await expect.poll(() => shipCells(player, "destroyer")).toBe("e3 e4 e5");

    await player.cell(OWN, "e1").hover();
    await player.page.locator(".ghost.blocked").waitFor();
    await player.press(player.cell(OWN, "e1"));
    await player.sees("would overlap your destroyer at e3");
    await player.press(player.cell(OWN, "a6"));
    expect(await shipCells(player, "carrier")).toBe("a2 a3 a4 a5 a6");

    await player.press("Quick start");
    await player.sweep();
    expect(
      (await player.labels(ENEMY)).filter((label) => /carrier|destroyer|cruiser/.test(label)),
    ).toHaveLength(10);
    const [, shots] = /You fired (\d+) shot/.exec(await player.text(".result"));
    await player.choose("High scores");
    await player.page.getByLabel("Accuracy").check();
    await player.page.getByRole("cell", { name: shots, exact: true }).first().waitFor();
    await player.press("Close");
    await player.press("Rematch");
    await player.sees("Still to place: 1 aircraft carrier, 1 destroyer and 1 cruiser.");
  });

  it("plays a whole game with the keyboard alone, and announces every shot", async () => {
    const player = await atDesk();
    const focused = () => player.focused();
    const tabTo = async (name) => {
      for (let tabs = 0; tabs < 30 && (await focused()) !== name; tabs++) await player.keys("Tab");
      expect(await focused()).toBe(name);
    };
    await tabTo("Options");
    await player.keys("Enter");
    await player.sees("New Battleship game");
    // The smallest map, with the enemy's ships in view.
    await player.keys("Tab", "Tab", "Tab", "ArrowRight", "Tab", "Tab", "Tab", "Tab", "ArrowRight", "Enter");
    await expect.poll(focused).toBe("a1, water");

    await player.keys("r", "Enter");
    await player.keys("ArrowRight", "ArrowRight", "r", "Enter");
    expect([await shipCells(player, "carrier"), await shipCells(player, "destroyer")]).toEqual([
      "a1 b1 c1 d1 e1",
      "a3 a4 a5",
    ]);
    await player.keys("Delete");
    expect(await shipCells(player, "destroyer")).toBe("");
    await tabTo("Quick start");
    await player.keys("Enter");
    await player.sees("Your turn to fire.");
    await expect.poll(focused).toMatch(/^a1, /);

    for (const [index, label] of (await player.labels(ENEMY)).entries()) {
      if (await player.isOver()) break;
      if (index > 0) await player.keys(...(index % 6 === 0 ? ["Home", "ArrowDown"] : ["ArrowRight"]));
      if (!label.includes(", ship,")) continue;
      await player.keys("Enter");
      expect(await player.text("#announcer")).toContain(`You fire at ${label.split(",")[0]}: hit`);
    }
    await expect.poll(focused).toMatch(/^You win! You sank the whole fleet/);
  });

  it("places ships and fires by touch on a phone, and has the same game after a reload", async () => {
    const player = await onPhone();
    await player.start("Battleship", ["6", "Open"], { Seed: "touch" });
    await player.press(player.cell(OWN, "a1"));
    await player.press(player.cell(OWN, "a2"));
    await player.press("Rotate");
    expect(await shipCells(player, "carrier")).toBe("a2 b2 c2 d2 e2");

    const finger = await player.page.context().newCDPSession(player.page);
    const [from, to] = [await centreOf(player.cell(OWN, "b2")), await centreOf(player.cell(OWN, "c5"))];
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => shipCells(player, "carrier")).toBe("b5 c5 d5 e5 f5");

    await player.press("Quick start");
    await player.press(player.cell(ENEMY, /water/).first());
    const before = [await player.labels(OWN), await player.labels(ENEMY), await player.text(".log")];
    await player.page.reload();
    expect([await player.labels(OWN), await player.labels(ENEMY), await player.text(".log")]).toEqual(before);
  });

  it("takes a double click, or Enter held down, as one action", async () => {
    const player = await visit();
    await player.button("Practice").dblclick({ delay: 60 });
    await player.cell(ENEMY, "B7").dblclick({ delay: 60 });
    await player.keys("ArrowRight");
    for (let repeats = 0; repeats < 3; repeats++) {
      await player.page.keyboard.down("Enter");
      await player.settled();
    }
    expect(await player.text("#toast")).toBe("");
    await player.goHome();
    expect(await player.text(".games")).toMatch(/^Practice\s+2 shots[^\n]*\s+Delete Practice$/);
  });

  it("shows the enemy's shots one by one", async () => {
    const player = await atDesk();
    await player.start("Battleship", ["Expert", "6", "Open"], { Seed: "volley" });
    await player.press("Quick start");
    const counts = await player.page.evaluateHandle(() => {
      const seen = new Set([0]);
      new MutationObserver(() => seen.add(document.querySelectorAll(".own .struck").length)).observe(
        document.body,
        {
          subtree: true,
          attributes: true,
        },
      );
      return seen;
    });
    let misses = 0;
    const struck = () => player.cell(OWN, /miss|hit|sunk/).count();
    for (; (await struck()) <= misses; misses++) await player.press(player.cell(ENEMY, /water/).first());
    expect(await counts.evaluate((seen) => [...seen])).toEqual([...Array((await struck()) + 1).keys()]);
    expect(await player.cell(OWN, /latest shot/).count()).toBe(1);
  });

  it("animates a shot, unless motion is to be reduced", async () => {
    const player = await atDesk();
    await player.page.emulateMedia({ reducedMotion: "no-preference" });
    await player.press("Practice");
    await player.command("a1");
    const splash = () =>
      player.page.locator(".impact").evaluate((impact) => getComputedStyle(impact, "::after").animationName);
    expect(await splash()).toBe("burst");
    await player.page.emulateMedia({ reducedMotion: "reduce" });
    expect(await splash()).toBe("none");
  });

  it("tags ships, lists them by tag, and keeps a layout as a pattern until it is deleted", async () => {
    const player = await atDesk();
    await player.start("Battleship", ["6"]);
    await player.press("Shuffle");
    await player.press(player.cell(OWN, /cruiser/).first());
    await player.page.getByLabel("Tags of this cruiser").fill("blue 偵察");
    await player.press("Tag");
    const layout = await player.labels(OWN);
    await player.choose("Your ships");
    await player.press("偵察");
    expect(await player.text(".ship-list")).toMatch(/^C\s+cruiser \(2\/2\) at \w+ \w+ \[blue\]\[偵察\]$/);
    await player.press("Close");

    await player.press("Patterns");
    await player.press("Save");
    await player.sees("pattern1");
    await player.page.getByLabel("Keep your present layout").fill("PATTERN1");
    await player.press("Save");
    await player.sees("You already have a pattern named");
    await player.press("Close");
    await player.press("Clear");
    await player.press("Patterns");
    await player.press(player.page.locator("dialog li", { hasText: "pattern1" }).getByText("Load"));
    await expect.poll(() => player.labels(OWN)).toEqual(layout);

    await player.press("Patterns");
    await player.press("Delete pattern1");
    await player.confirm("Not now");
    await player.press("Delete pattern1");
    await player.confirm("Delete");
    expect(await player.text("dialog")).not.toContain("pattern1");
    await expect.poll(() => player.focused()).toBe("Close");
  });

  it("keeps tags with their ship, however it is moved and whether or not Tag was pressed", async () => {
    const player = await atDesk();
    await player.start("Battleship", ["6"]);
    const typeTag = async (tag) => {
      await player.press(player.page.getByLabel("Tags of this cruiser"));
      await player.keys("End");
      await player.page.keyboard.type(` ${tag}`);
    };
    const tags = async () => (await player.command("list n/cruiser")).match(/\[.*\]/)?.[0];
    await player.command(
      "put n/cruiser c/c3 r/h t/red",
      "pattern i/save p/red",
      "remove c3",
      "put n/cruiser c/c3 r/h",
    );
    await player.press(player.cell(OWN, "c3"));
    await player.command("pattern i/load p/red");
    await player.press(player.cell(OWN, "e3"));
    expect([await shipCells(player, "cruiser"), await tags()]).toEqual(["e3 e4", "[red]"]);

    await player.press(player.cell(OWN, "e3"));
    await typeTag("turned");
    await player.press("Rotate");
    expect([await shipCells(player, "cruiser"), await tags()]).toEqual(["e3 f3", "[red][turned]"]);
    await typeTag("shuffled");
    await player.press("Shuffle");
    await player.press(player.cell(OWN, /cruiser/).first());
    await typeTag("no!");
    await player.press("Start the battle");
    await player.sees('"no!" cannot be a tag');
    await player.press(player.page.getByLabel("Tags of this cruiser"));
    await player.keys("End", "Backspace");
    await player.press("Start the battle");
    await player.sees("Your turn to fire.");
    expect(await tags()).toBe("[red][turned][shuffled][no]");
  });

  it("takes the cursor to a hint, and in practice has one column of stats", async () => {
    const player = await atDesk();
    await player.press("Practice");
    await player.askForHint();
    const [, best] = /best shot is (\w+)/.exec(await player.text(".status"));
    await player.keys("Enter");
    expect(await player.text(".log")).toContain(`You fire at ${best}`);
    await player.press("Stats");
    await expect.poll(() => player.page.getByRole("columnheader").count()).toBe(1);
  });

  it("says what a hint costs a ranked game before it gives one", async () => {
    const player = await onPhone();
    await player.press("Play Battleship");
    await player.press("Quick start");
    await player.press("Hint");
    await player.sees("The game is then unranked");
    await player.confirm("Show the hint");
    await player.sees("The best shot");
  });

  it("offers a new game in place of a rematch that was dropped", async () => {
    const player = await atDesk();
    await player.start("Battleship", ["6"]);
    const first = player.page.url();
    await player.command("quickStart", "a1", "resign", "rematch", "init 7");
    await player.page.goto(first);
    await player.press("Go to the rematch");
    await player.sees("That rematch is no longer here.");
    await player.press("Start");
    await player.sees("Still to place");
  });
});
