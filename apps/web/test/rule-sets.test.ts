import { expect, it } from "vitest";
import { describePage } from "./suite.ts";

const ENEMY = "Enemy waters";
const NAMES = { "First player": "Ann", "Second player": "Bo" };

async function cellsThatAre(player, board, word) {
  const labels = await player.labels(board);
  return labels.filter((label) => label.includes(word)).map((label) => label.split(",")[0]);
}

describePage("More rule sets on the page", ({ atDesk, onPhone }) => {
  it("marks a salvo by touch, keeps the marks past a refusal, and fires them", async () => {
    const player = await onPhone();
    await player.start("Battleship", ["None", "Salvo"], { Seed: "1" });
    for (const at of ["a1", "a2", "a3", "a2"]) await player.press(player.cell(ENEMY, at));
    await player.sees("2 of 5 marked");
    expect(await player.button("Fire").isDisabled()).toBe(true);
    for (const at of ["c1", "c2", "c3", "c4"]) await player.press(player.cell(ENEMY, at));
    await player.sees("All 5 shots are marked.");
    expect(await cellsThatAre(player, ENEMY, "marked")).toEqual(["a1", "a3", "c1", "c2", "c3"]);
    await player.press("Fire");
    await player.sees("0 of 5 marked");
    expect(await player.text(".news")).toBe("You: no hit.");
    expect(await cellsThatAre(player, ENEMY, "hidden")).toHaveLength(95);
  });

  it("marks and fires a salvo from the keyboard, and takes up a hint's", async () => {
    const player = await atDesk();
    await player.start("Battleship", ["None", "Salvo"], { Seed: "1" });
    await expect.poll(() => player.focused()).toBe("a1, hidden");
    await player.keys(...Array(5).fill(["Enter", "ArrowDown"]).flat(), "f");
    await player.sees("You fire at e1");
    expect(await player.focused()).toBe("f1, hidden");

    await player.takeHelp("Hint");
    await player.press("Mark the hint");
    const marked = await cellsThatAre(player, ENEMY, "marked");
    expect(marked).toHaveLength(5);
    expect(await cellsThatAre(player, ENEMY, "best shot")).toEqual(marked);
  });

  it("keeps every choice of the options checked as fields come and go", async () => {
    const player = await atDesk();
    await player.press(player.button("Options").first());
    for (const choice of ["Hotseat", "Paper", "Salvo"]) {
      await player.press(player.page.getByLabel(choice));
      expect(await player.page.locator("dialog fieldset:not(:has(:checked))").count()).toBe(0);
    }
  });

  it("clears the water round a wreck under paper rules, and takes no shot there", async () => {
    const player = await atDesk();
    await player.start("Battleship", ["None", "Paper"], { Seed: "1" });
    while ((await cellsThatAre(player, ENEMY, "water")).length === 0) await player.sweep(1);
    const shots = await player.page.locator(".log li").count();
    await player.press(player.cell(ENEMY, /water/).first());
    await player.sees("lies beside a sunk ship");
    expect(await player.page.locator(".log li").count()).toBe(shots);
  });

  it("shows that a ship would touch another, and says why", async () => {
    const player = await atDesk();
    await player.start("Battleship", ["Apart"]);
    await player.sees("Ships may not touch.");
    await player.press(player.cell("Your fleet", "a1"));
    await player.cell("Your fleet", "b6").hover();
    await player.page.locator(".ghost.blocked").waitFor();
    await player.press(player.cell("Your fleet", "b6"));
    await player.sees("even at a corner");
  });

  it("leaves nothing of one player's ships in the page for the other", async () => {
    const player = await atDesk();
    const { page } = player;
    await player.start("Battleship", ["Hotseat", "Classic"], NAMES);
    await player.command("put n/carrier c/j3 r/h t/flagship", "list");
    expect(await page.content()).toMatch(/carrier lies at j3/);
    await player.press("Quick start");
    await player.sees("Pass the device to Bo");
    expect(await page.content()).not.toMatch(/j3|flagship|carrier|gp-grid|ship-art/);

    await player.press("I am Bo");
    expect(await cellsThatAre(player, "Bo's fleet", "ship")).toEqual([]);
    await player.command("list");
    await player.keys("ArrowUp", "ArrowUp", "ArrowUp");
    expect(await page.getByLabel("Command").inputValue()).toBe("list");
    await player.press("Quick start");
    await player.press("I am Ann");
    await player.press(player.cell("Bo's waters", "a1"));
    await player.sees(/Ann fires at a1/);
    await player.press("I am Bo");
    expect(await cellsThatAre(player, "Ann's waters", "hidden")).toHaveLength(100);
    expect(await page.content()).not.toMatch(/at j3|flagship/);
  });

  it("leaves nothing of a hotseat game that init began for another game to show", async () => {
    const player = await atDesk();
    await player.press("Practice");
    await player.command("init 6 opponent/hotseat", "put n/carrier c/b2 r/h");
    await player.press("Menu");
    await player.button("Your ships").waitFor();
    expect(await player.page.locator("button", { hasText: "Patterns" }).count()).toBe(0);
    await player.keys("Escape");
    await player.goHome();
    expect(await player.page.content()).not.toContain("carrier lies");
    await player.press("Practice");
    await player.command("a1");
    await player.keys("ArrowUp", "ArrowUp");
    expect(await player.page.getByLabel("Command").inputValue()).toBe("init 6 opponent/hotseat");
  });

  it("keeps the cover through more presses of Enter, and a reload", async () => {
    const player = await atDesk();
    await player.start("Battleship", ["Hotseat"], NAMES);
    await player.button("Quick start").focus();
    await player.keys("Enter");
    await player.button("I am Bo").hover();
    await expect.poll(() => player.button("I am Bo").isEnabled()).toBe(true);
    await player.keys("Enter", "Enter", "Space");
    expect(await player.focused()).toContain("Pass the device to Bo");
    await player.keys("Tab", "Enter");
    await player.press("Shuffle");
    await player.page.reload();
    await player.sees("Pass the device to Bo");
    expect(await player.page.locator("gp-grid").count()).toBe(0);
  });
});
