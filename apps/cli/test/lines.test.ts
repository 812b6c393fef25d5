import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

const CELLS = [..."abcdef"].flatMap((row) => [1, 2, 3, 4, 5, 6].map((column) => row + column));
const SQUARES = [..."12345678"].flatMap((x) => [..."12345678"].map((y) => x + y));

describe("line by line", () => {
  it("both games are played to their end, and a result counts as progress", async () => {
    const user = new User();
    const battle = await user.run("battleship --size 6 --opponent easy", "quickStart", ...CELLS);
    expect(battle).toMatchObject({ code: 0, output: expect.stringMatching(/You (win|lose)/) });
    const letters = SQUARES.map((square) => `e ${square}`);
    const words = await user.run("myscrabble --opponent easy --no-rack --seed 1", ...letters);
    expect(words).toMatchObject({ code: 0, output: expect.stringMatching(/Computer wins, \d+ to \d+/) });
    expect((await user.run("progress")).output).toMatch(/Battleship: wins\neasy .*(1 won|1 lost)/);
  });

  it("a board file gets its capitals from the game's own letters", async () => {
    const user = new User();
    user.write("words.txt", "içki\nışık\nağaç\n");
    user.write("board.txt", `.çki....\n${"........\n".repeat(7)}`);
    expect((await user.run("myscrabble --words words.txt --board board.txt", "i 11")).output).toContain(
      "İÇKİ (right)",
    );
  });

  it("the daily command offers today's two puzzles", async () => {
    const { output } = await new User().run("daily");
    expect(output).toMatch(/^The puzzles of .*\n1\. +Battleship .*\n2\. +MyScrabble /);
  });

  it.each([
    ["battleship --size 6 --opponent expert --seed 1", ["quickStart", "a1", "c3", "resign"], /Luck: /],
    ["myscrabble --no-rack --seed 1", ["e 44", "s 45", "quit"], /no luck of the draw/],
  ])("an exported game of %s is reviewed by someone else", async (args, lines, summary) => {
    const [player, friend] = [new User(), new User()];
    await player.run(args, ...lines, "export game.json");
    friend.write("game.json", player.read("game.json"));
    expect(await friend.run("review game.json")).toMatchObject({
      code: 0,
      output: expect.stringMatching(summary),
    });
  });

  it("an exported game that was cut short is not reviewed", async () => {
    const user = new User();
    user.write("cut.json", '{"kind":"gridplay-game","format":1,"entries":[{"time"');
    expect(await user.refusal("review cut.json")).toMatch(/"cut\.json" .*damaged/);
  });
});
