import { BOAT, WORD_GAME } from "@gridplay/host/testing";
import { formatLink } from "@gridplay/protocol";
import { encode } from "uqr";
import { describe, expect, it } from "vitest";
import { openLink } from "../src/index.ts";
import { KEYS, VirtualTerminal } from "../src/testing.ts";
import { openLines, openScreen, placesOf, SERVER } from "./set-up.ts";

const BATTLE = { game: "battleship", size: 6 };
const FLEET = [
  { ship: "aircraft carrier", at: "a1", orientation: "horizontal" },
  { ship: "destroyer", at: "b1", orientation: "horizontal" },
  { ship: "cruiser", at: "c1", orientation: "horizontal" },
];

/** A game between Ann and Bo, which the terminal's user has no part in. */
async function gameOfOthers(request) {
  const place = placesOf();
  const [ann, bo] = [place.playerOf("ann"), place.friend];
  const { id, invite } = await ann.create({ ...request, opponent: "friend", names: ["Ann"] });
  await bo.join(invite, "Bo");
  return { place, id, ann, bo, link: formatLink(SERVER, await ann.watchCode(id)) };
}

describe("a player's link for spectators", () => {
  it("is shown whole, and both players see that there is one", async () => {
    const { terminal, friend, game } = await openScreen({ ...WORD_GAME, opponent: "friend" });
    await friend.join(game.invite, "Bo");
    await terminal.see("Bo has joined the game.");
    const code = await friend.watchCode(game.id);
    await terminal.see("Your turn. Spectators can watch.");
    terminal.enter("watch");
    const { y } = await terminal.see("/#watch-");
    expect(
      terminal.rows
        .slice(y, y + 2)
        .join("")
        .trim(),
    ).toBe(formatLink(SERVER, code));
  });

  it.each([
    ["dark on its own light ground", {}, true],
    ["as light characters where there is no colour", { NO_COLOR: "1" }, false],
  ])("has a QR code that fits 80 by 24, %s", async (_, env, isDarkFilled) => {
    const terminal = new VirtualTerminal(80, 24, { LANG: "C.UTF-8", ...env });
    const { game } = await openScreen({ ...WORD_GAME, opponent: "friend" }, { terminal });
    await terminal.see("#join-");
    const { data } = encode(formatLink(SERVER, game.invite), { border: 1 });
    const isFilled = (x, y) => (y % 2 === 0 ? "▀█" : "▄█").includes(terminal.rows[1 + (y >> 1)][x] ?? " ");
    expect(data.map((row, y) => row.map((_, x) => isFilled(x, y) === isDarkFilled))).toEqual(data);
  });
});

describe("a spectator", () => {
  it("sees no ship until the end, and then can review either player", async () => {
    const { place, id, ann, bo, link } = await gameOfOthers(BATTLE);
    const { terminal } = await openScreen(undefined, { place });
    terminal.enter(link);
    await terminal.see("The fleets are being placed.");
    for (const player of [ann, bo]) {
      await player.move(id, { type: "arrange", ships: FLEET });
      await player.move(id, { type: "begin" });
    }
    await ann.move(id, { type: "shoot", at: "a1" });
    await terminal.see("Ann fires at a1: hit!");
    expect(terminal.text).not.toMatch(/│ [ADC] │/);
    await bo.move(id, { type: "resign" });
    await terminal.see(/Ann wins: Bo gave up[^$]*F3 review Ann {2}F4 review Bo/);
    expect(terminal.text.match(/│ D │ D │ D │/g)).toHaveLength(2);
    terminal.press(KEYS.f3);
    await terminal.see(/Ann sank none of the 3 ships in 1 shot[^$]*Their shots/);
  });

  it("sees both letters of the latest turn marked", async () => {
    const { place, id, ann, bo, link } = await gameOfOthers({ ...WORD_GAME, rules: "double", rack: false });
    await ann.move(id, { ...BOAT, y: 8 });
    await bo.move(id, {
      type: "placeTwo",
      letters: [
        { letter: "Z", x: 5, y: 1 },
        { letter: "B", x: 4, y: 1 },
      ],
    });
    const { terminal } = await openScreen(undefined, { place });
    terminal.enter(link);
    await terminal.see("1 │*T*│*A*│*O*│[B]│[Z]│");
  });

  it("is told when there is nothing to review", async () => {
    const { place, id, bo, link } = await gameOfOthers(WORD_GAME);
    await bo.move(id, { type: "quit" });
    const { terminal } = await openScreen(undefined, { place });
    terminal.enter(link);
    terminal.click(await terminal.see("F4 review"));
    await terminal.see("The game ended before a letter was played.");
    terminal.press(KEYS.enter);
    await terminal.see("F4 review");
  });

  it("follows a game line by line, and can wait for its end", async () => {
    const { place, id, ann, bo, link } = await gameOfOthers(WORD_GAME);
    const lines = openLines(place.places, await openLink(place.places, link, { command: "join" }));
    for (const line of ["review", "wait", "review"]) lines.type(line);
    await lines.sees(/Ann's turn\.[^$]*to its end, where it can be reviewed/);
    await ann.move(id, BOAT);
    await lines.sees(/Ann plays B on 41.*\nBOAT.*vessel/);
    await bo.move(id, { type: "quit" });
    await lines.finish();
    expect(lines.text).toMatch(/Ann wins[^$]*1\. +Ann +B 41, BOAT 6/);
  });
});

describe("a link that is given to the wrong command", () => {
  it.each(["watch", "tournament"])("is not used up by %s, which says what to type", async (command) => {
    const { places, friend } = placesOf();
    const { id, invite } = await friend.create({ ...WORD_GAME, opponent: "friend" });
    for (const code of [invite, await friend.handover(id)]) {
      const link = formatLink(SERVER, code);
      await expect(openLink(places, link, { command })).rejects.toThrow("type: gridplay join LINK");
    }
    expect((await friend.open(id)).view.phase).toBe("waiting");
  });

  it("is described by the form for joining, which asks a spectator for no name", async () => {
    const { place, link } = await gameOfOthers(WORD_GAME);
    const { terminal } = await openScreen(undefined, { place });
    terminal.enter("join");
    terminal.paste(link.replace("http://", ""));
    await terminal.see("This link is for watching. MyScrabble: Ann against Bo.");
    expect(terminal.text).not.toContain("Your name");
    terminal.press(KEYS.enter);
    await terminal.see("You are watching");
  });
});
