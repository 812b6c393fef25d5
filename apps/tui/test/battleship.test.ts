import { createComputer } from "@gridplay/ai/computer";
import { PRACTICE } from "@gridplay/core";
import { TARGETS } from "@gridplay/host/testing";
import { describe, expect, it, vi } from "vitest";
import { KEYS, VirtualTerminal } from "../src/testing.ts";
import { cellAt, openScreen, placesOf, STANDSTILL } from "./set-up.ts";

const { enter, tab, escape: esc, up, down, left, right } = KEYS;
const SMALL = { game: "battleship", size: 6, opponent: "easy", seed: 1 };
const CLASSIC = { game: "battleship", rules: "classic", opponent: "easy", seed: 1 };

describe("placing ships", () => {
  it("previews, turns, places and takes back a ship with the keys", async () => {
    const { terminal, now } = await openScreen(SMALL);
    terminal.press(tab);
    await terminal.see("a │<A>│<A>│<A>│<A>│<A>│ ~ │");
    terminal.press(enter);
    await terminal.see("a │ A │ A │ A │ A │ A │ ~ │");
    terminal.press(down, " ");
    await terminal.see("Placing the destroyer at b1, vertical.");
    terminal.press(enter);
    await terminal.see("Your destroyer lies at b1, vertical.");
    terminal.press(down, KEYS.delete);
    await terminal.see("You take back the destroyer at b1.");
    expect((await now()).view.own.ships).toMatchObject([{ ship: "aircraft carrier", at: "a1" }]);
  });

  it("shows with the mouse where a ship does not fit, and places it where it does", async () => {
    const { terminal, now } = await openScreen(SMALL);
    terminal.click(cellAt(terminal, 0, 0, 2), 2);
    terminal.click(cellAt(terminal, 0, 0, 2));
    await terminal.see("Your aircraft carrier lies at a3, vertical.");
    terminal.click(cellAt(terminal, 0, 1, 0), 2);
    await terminal.see("b │!D!│!D!│!D!│");
    terminal.hover(cellAt(terminal, 0, 5, 5));
    await terminal.see("f │ ~ │ ~ │ ~ │<D>│<D>│<D>│");
    terminal.click(cellAt(terminal, 0, 5, 5));
    await terminal.see("Your destroyer lies at f4, horizontal.");
    terminal.click(await terminal.see("F4 quickStart"));
    await terminal.see("Your turn to fire.");
    expect((await now()).view.own.ships.map(({ at }) => at).slice(0, 2)).toEqual(["a3", "f4"]);
  });

  it("keeps the tags of ships that are taken back, also past a refusal", async () => {
    const { terminal, now } = await openScreen(SMALL);
    terminal.enter(
      "put n/carrier c/c1 r/h",
      "put n/cruiser c/a1 r/h t/red",
      "put n/destroyer c/b1 r/h t/blue",
    );
    await terminal.see("Your destroyer lies");
    terminal.press(tab, KEYS.delete, down, KEYS.delete);
    await terminal.see("You take back the destroyer");
    terminal.press(down, enter, down, enter);
    await terminal.see("Your destroyer lies at d1");
    terminal.press(down, enter);
    await terminal.see("Your cruiser lies at e1");
    expect((await now()).view.own.ships.map(({ tags }) => tags)).toEqual([[], ["blue"], ["red"]]);
  });

  it("runs a pasted set-up line for line", async () => {
    const { terminal } = await openScreen();
    terminal.press(
      "init 6\rput n/aircraft carrier c/a1 r/h\rput n/cruiser c/c1 r/h\rput n/destroyer c/e1 r/h\rstart game\rshoot a1\r",
    );
    await terminal.see(/Enemy fleet.*\n.*\n.*\n.*a │( o |\[X\])│ · │/);
  });
});

describe("the battle", () => {
  it("shows the enemy's shot only after a pause, which Space skips", async () => {
    const { terminal, now } = await openScreen(CLASSIC, { pace: STANDSTILL });
    terminal.enter("quickStart", "a1");
    await terminal.see("The enemy is taking aim.");
    expect(terminal.text).toContain("Space skip");
    expect(terminal.text).not.toContain("The enemy fires");
    expect((await now()).view.own.shots).toHaveLength(1);
    terminal.press(" ");
    await terminal.see(/Your turn to fire.[^$]*The enemy fires at/);
  });

  it("takes a double click, and Enter held down, as one action", async () => {
    const { terminal, now } = await openScreen({ ...TARGETS, open: false, seed: 1 });
    const cell = cellAt(terminal, 0, 0, 0);
    terminal.click(cell);
    terminal.click(cell);
    terminal.press(right, enter, enter, enter, right, enter);
    await terminal.see("You fire at a3");
    expect(terminal.text).not.toContain("already");
    expect((await now()).view.enemy.shots.map(({ at }) => at)).toEqual(["a1", "a2", "a3"]);
  });

  it("is played to a victory by mouse, and offers a review and a rematch", async () => {
    const { terminal, game, host } = await openScreen({ game: "battleship", ...PRACTICE, size: 6, seed: 1 });
    for (const cell of game.view.enemy.ships.flatMap(({ cells }) => cells)) {
      terminal.click(cellAt(terminal, 0, Number(cell[1]) - 1, cell.charCodeAt(0) - 97));
    }
    await terminal.see("You fired 17 shots, with 17 hits (100%).");
    terminal.click(await terminal.see("[ Review ]"));
    await terminal.see("[ Step through the game ]");
    terminal.press(esc, right, right, left);
    await terminal.see("Shot 2 of 17");
    terminal.press(esc, KEYS.f3);
    await terminal.see("A new game.");
    expect((await host.list()).games.map(({ view }) => view.phase)).toEqual(["playing", "ended"]);
  });

  it("shows a review's first shots while the rest are being judged", async () => {
    const real = createComputer();
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    const judgeShot = async (view, shot, seed) => {
      if (shot.at === "a3") await held;
      return real.judgeShot(view, shot, seed);
    };
    const place = placesOf(undefined, { local: { computer: { ...real, judgeShot } } });
    const { terminal } = await openScreen({ ...SMALL, opponent: "none" }, { place });
    terminal.enter("a1", "a2", "a3", "resign");
    terminal.click(await terminal.see("[ Review ]"));
    await terminal.see("Judged 2 of 3 moves");
    terminal.press(right);
    await terminal.see("Shot 2 of 3");
    release();
    await terminal.seeNo("Judged");
    terminal.press(right);
    await terminal.see("Shot 3 of 3");
  });

  it("waits for a review's first shot through any key but Esc", async () => {
    const { terminal, host } = await openScreen({ ...SMALL, opponent: "none" });
    vi.spyOn(host, "review").mockReturnValue(new Promise(() => {}));
    terminal.enter("a1", "resign");
    terminal.click(await terminal.see("[ Review ]"));
    await terminal.see("Judging every move");
    terminal.press("x", enter, esc, "y");
    await terminal.see("Command> y");
  });

  it("shows the enemy's fleet after a lost game", async () => {
    const { terminal } = await openScreen(SMALL);
    terminal.enter("quickStart", "resign");
    await terminal.see("You lose. You have resigned.");
    terminal.press(esc);
    await terminal.seeNo("The game is over");
    expect(terminal.text.match(/│ A (?=│)/g)).toHaveLength(10);
  });

  it("shows what nemesis has learned at the end, and in figures on request", async () => {
    const { terminal } = await openScreen({ game: "battleship", opponent: "nemesis" });
    terminal.enter("quickStart", "resign");
    await terminal.see(/It expects \d+% of your next fleet[^$]*Rematch/);
    terminal.click(await terminal.see("Heat map"));
    await terminal.see(/What nemesis has learned[^$]*Each cell's chance/);
  });

  it("lays a hint over the enemy's map until the next shot", async () => {
    const { terminal } = await openScreen({ ...TARGETS, open: false, seed: 1 });
    terminal.press(KEYS.f3);
    await terminal.see(/\d\d\*[^$]*The best shot is|The best shot is[^$]*\d\d\*/);
    terminal.enter("a1");
    await terminal.seeNo("*");
  });

  it("moves the cursor to a hint's cell", async () => {
    const { terminal, host, game } = await openScreen({ ...TARGETS, open: false, seed: 1 });
    terminal.press(tab, KEYS.f3);
    await terminal.see("The best shot is");
    const { move } = await host.hint(game.id);
    expect(move.at).not.toBe("a1");
    terminal.press(enter);
    await terminal.see(`You fire at ${move.at}`);
  });

  it("opens the stats and the help as pop-ups, which typing closes", async () => {
    const { terminal } = await openScreen(CLASSIC);
    terminal.enter("quickStart", "a1", "stats");
    await terminal.see(/Shots +▆{16} 1 +▆{16} 1/);
    terminal.enter("help");
    await terminal.see("1 to 19 of");
    terminal.press(down, down, up);
    await terminal.see("2 to 20 of");
    terminal.enter("b2");
    await terminal.see("You fire at b2");
  });

  it("puts a list that the log cannot hold into a pop-up", async () => {
    const { terminal } = await openScreen({ game: "battleship" });
    terminal.enter("shuffle", "list");
    await terminal.see("Esc close");
    expect(terminal.text.match(/│ +(aircraft carrier|destroyer|cruiser) \(\d\/\d\)/g)).toHaveLength(8);
  });
});

describe("the layout", () => {
  it.each([
    ["practice", { game: "battleship", ...PRACTICE }, 80, 24, 81],
    ["MyScrabble", { game: "myscrabble", opponent: "easy" }, 80, 24, 49],
    ["two small maps", { game: "battleship", size: 6, map: "random" }, 80, 24, 50],
    ["two large maps", { game: "battleship", map: "random" }, 80, 24, 0],
    ["two classic maps", { game: "battleship", rules: "classic", map: "random" }, 80, 24, 0],
    ["two large maps", { game: "battleship" }, 120, 40, 162],
  ])(
    "fits %s, with %j, into %i by %i with %i crossings of boxes",
    async (_, request, columns, rows, crossings) => {
      const { terminal } = await openScreen(request, { terminal: new VirtualTerminal(columns, rows) });
      await terminal.see("Esc menu");
      expect(terminal.text.split("┼").length - 1).toBe(crossings);
    },
  );

  it("asks for more room, and redraws when it gets it", async () => {
    const { terminal } = await openScreen({ game: "battleship" });
    terminal.resize(40, 10);
    await terminal.see("needs more room");
    terminal.resize(1, 1);
    terminal.resize(120, 40);
    await terminal.see("┼");
    expect(terminal.text).not.toContain("more room");
  });
});

it("does not offer the set-up's commands to a player who is ready", async () => {
  const { terminal, friend, game } = await openScreen({ game: "battleship", opponent: "friend" });
  await friend.join(game.invite, "Bo");
  await terminal.see("Bo has joined the game.");
  terminal.enter("quickStart", "a1");
  await terminal.see("Now you can type resign, help");
});
