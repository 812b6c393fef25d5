import type { ScoreTable } from "@gridplay/core";
import { freePatternName } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import { beginBattle, fightOut, LAYOUT, refused, TARGETS } from "./play.ts";
import type { NewPlayer } from "./set-up.ts";
import { BOAT_DEFINITION } from "./set-up.ts";

function patterns(newPlayer: NewPlayer): void {
  it("keeps a layout with its tags, and finds it in any letter case", async () => {
    const host = await newPlayer();
    const pattern = { name: "Été / 50%?", ...LAYOUT };
    expect(await host.savePattern(pattern.name, LAYOUT)).toEqual(pattern);
    expect(await host.pattern("éTÉ / 50%?")).toEqual(pattern);
  });

  it("never overwrites, even when two saves come at once", async () => {
    const host = await newPlayer();
    await host.savePattern("first", LAYOUT);
    await refused(host.savePattern("FIRST", { ...LAYOUT, size: 7 }), "pattern-exists");
    expect(await host.pattern("first")).toMatchObject({ size: 6 });
    const saves = await Promise.allSettled([
      host.savePattern("twin", LAYOUT),
      host.savePattern("Twin", LAYOUT),
    ]);
    expect(saves.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  it("refuses a bad name and a layout against the rules", async () => {
    const host = await newPlayer();
    await refused(host.savePattern("x".repeat(33), LAYOUT), "bad-name");
    await refused(
      host.savePattern("edge", { ...LAYOUT, ships: [{ ...LAYOUT.ships[0], at: "f1" }] }),
      "off-map",
    );
    await refused(host.savePattern("empty", { ...LAYOUT, ships: [] }), "fleet-incomplete");
    expect(await host.patterns()).toEqual([]);
  });

  it("lists patterns by name, and finds a name that is free", async () => {
    const host = await newPlayer();
    for (const name of ["pattern10", "Pattern1", "pattern2"]) await host.savePattern(name, LAYOUT);
    expect((await host.patterns()).map(({ name }) => name)).toEqual(["Pattern1", "pattern2", "pattern10"]);
    expect(await freePatternName(host)).toBe("pattern3");
  });

  it("deletes a pattern, and suggests the name that was meant", async () => {
    const host = await newPlayer();
    await host.savePattern("corners", LAYOUT);
    expect((await refused(host.deletePattern("cornres"), "no-such-pattern")).message).toContain("corners");
    await host.deletePattern("Corners");
    await refused(host.pattern("corners"), "no-such-pattern");
  });

  it("keeps each player's patterns apart", async () => {
    const [ann, bob] = [await newPlayer(), await newPlayer()];
    await ann.savePattern("mine", LAYOUT);
    await bob.savePattern("mine", { ...LAYOUT, size: 7 });
    await bob.deletePattern("mine");
    expect(await bob.patterns()).toEqual([]);
    expect(await ann.patterns()).toEqual([{ name: "mine", ...LAYOUT }]);
  });
}

function highScores(newPlayer: NewPlayer): void {
  it("records a ranked game once, for its player only, and keeps it when the game is removed", async () => {
    const [host, stranger] = [await newPlayer(), await newPlayer()];
    const { id, view } = await fightOut(host, await beginBattle(host));
    const { sides, time } = await host.stats(id);
    await host.move(id, { type: "rematch" });
    await host.remove(id);

    const settings = { rules: "standard", size: 6, map: "square", opponent: "easy" };
    const tables = (await host.highScores("accuracy")) as ScoreTable[];
    expect(tables).toMatchObject([{ settings, scores: [{ gameId: id, won: view.winner === 0, time }] }]);
    expect(sides[0]).toMatchObject({ accuracy: tables[0]?.scores[0]?.accuracy });
    expect(await host.highScores("shots")).toEqual(view.winner === 0 ? tables : []);
    expect(await stranger.highScores("accuracy")).toEqual([]);
  });

  it("records neither an unranked game nor one that was given up", async () => {
    const host = await newPlayer();
    await fightOut(host, await host.create(TARGETS));
    await host.move((await beginBattle(host)).id, { type: "resign" });
    expect(await host.highScores("accuracy")).toEqual([]);
  });
}

/** Patterns, high scores and the word list. */
export function patternsAndScoresSuite(newPlayer: NewPlayer): void {
  describe("patterns", () => patterns(newPlayer));
  describe("high scores", () => highScores(newPlayer));

  it("says whether a word counts, and for how much", async () => {
    const host = await newPlayer();
    for (const typed of ["Boat", "bøát"])
      expect(await host.word(typed)).toEqual({
        word: "BOAT",
        valid: true,
        score: 6,
        definition: BOAT_DEFINITION,
      });
    for (const word of ["OAT", "QQQQ", "B/AT"])
      expect(await host.word(word)).toEqual({ word, valid: false, score: 0, definition: null });
  });
}
