import { expect, it } from "vitest";
import { wordGame } from "./friend.ts";
import { expectAccessible, expectInView, SMALL_PHONE } from "./looks.ts";
import { DESK, type Player } from "./player.ts";
import { invitationTo, openServer } from "./server.ts";
import { describePage, HARBOUR_WORDS, HOSTILE_NAME, LAST_SQUARES } from "./suite.ts";

const BOARD = ".main-board gp-grid";
const REVIEW = [".review gp-grid", ".stepper", ".step [role=status]", ".facts"];
const RESULT = [BOARD, "#result", ".result .button"];
const WORD_GAME = [BOARD, ".status", ".player", ".letters button", ".verdict p", ".verdict button"];
const COMMAND_BOX = [BOARD, "gp-command form", "gp-command output"];

async function checkPopup(player: Player, name: string, opening: Promise<void>): Promise<void> {
  await opening;
  await player.page.getByRole("dialog", { name }).waitFor();
  await expectAccessible(player, name);
  await player.keys("Escape");
}

async function typeLine(player: Player, line: string): Promise<void> {
  await player.press(player.page.getByLabel("Command"));
  await player.page.keyboard.type(line);
  await player.press("Run");
}

describePage(
  "Every screen passes axe, and has in view on a phone what the next act needs",
  ({ visit, url }) => {
    it("from placing ships to the review of the battle", async () => {
      const player = await visit(SMALL_PHONE);
      await checkPopup(player, "New Battleship game", player.press(player.button("Options").first()));
      await player.start("Battleship", ["Normal", "Random"], { Seed: "7" });
      const dock = [BOARD, ".status", ".dock-ships button", ".dock .button"];
      await expectInView(player, "an empty map", dock);
      await player.command("shuffle", "pattern i/save");
      await player.keys("Escape");
      await player.press(player.cell("Your fleet", /carrier/).first());
      await expectInView(player, "a chosen ship", [...dock, ".dock input"]);
      await expectAccessible(player, "placing ships");
      await checkPopup(player, "Patterns", player.press("Patterns"));

      await player.press("Start the battle");
      await player.sweep(6);
      const battle = [BOARD, ".status", ".own gp-grid", ".fleet"];
      await expectInView(player, "a battle", battle);
      const captionOf = (map: Element) => getComputedStyle(map, "::before").content;
      expect(await player.page.locator(".own gp-grid").evaluate(captionOf)).toBe('"Your fleet"');
      await expectInView(player, "a battle's log", [BOARD, ".log li:last-child"], 1);
      await player.askForHint();
      await expectInView(player, "a battle with a hint", battle);
      await expectAccessible(player, "a battle with a hint");
      await checkPopup(player, "Stats", player.press("Stats"));
      await checkPopup(player, "Menu", player.press("Menu"));
      await checkPopup(player, "How to play", player.press("Help"));
      for (const name of ["Your ships", "High scores", "Settings"])
        await checkPopup(player, name, player.choose(name));
      await checkPopup(player, "End this game?", player.choose("Resign"));
      await typeLine(player, "shoot k1");
      await expectInView(player, "a refused shot", COMMAND_BOX);
      await expectInView(player, "a refused shot, scrolled", COMMAND_BOX, 1);

      await typeLine(player, "resign");
      await player.press(player.page.locator("#result"));
      await expectInView(player, "a lost battle", RESULT);
      await expectAccessible(player, "the end of a battle");
      await player.press("Review");
      await player.sees("Skill and luck");
      await expectInView(player, "the review of a battle", REVIEW);
      await expectInView(player, "the end of that review", [".review gp-grid"], 1);
      await expectAccessible(player, "the review of a battle");
    });

    it("in practice, a salvo and a hotseat game, and at an address that leads nowhere", async () => {
      const player = await visit(SMALL_PHONE);
      await player.press("Practice");
      await player.press(player.cell("Enemy waters", "C3"));
      await expectInView(player, "practice", [BOARD, ".status", ".fleet"]);
      await player.goHome();
      await player.start("Battleship", ["None", "Salvo"]);
      for (const at of ["a1", "a3", "c1", "c2", "c3"]) await player.press(player.cell("Enemy waters", at));
      await expectAccessible(player, "a salvo");
      await player.goHome();
      await player.start("Battleship", ["Hotseat", "Classic"]);
      await player.press("Quick start");
      await player.sees("Pass the device");
      await expectAccessible(player, "the cover");
      await player.page.goto(`${url()}#/local/nothing`);
      await player.sees("This game is not here");
      await expectAccessible(player, "a game that is not there");
      await player.goHome();
      await player.sees("Your games");
      await expectAccessible(player, "the first screen");
    });

    it("in a word game with the whole alphabet, up to its review", async () => {
      const player = await visit(SMALL_PHONE);
      await checkPopup(player, "New MyScrabble game", player.press(player.button("Options").last()));
      await player.start("MyScrabble", ["Hotseat", "Any letter"], { position: LAST_SQUARES, Seed: "7" });
      await player.press(player.cell("Board", "41"));
      await player.press(player.button(/^B, /));
      await player.sees("Place for 6");
      await expectInView(player, "a laid letter", WORD_GAME);
      await player.press(player.button(/^Place/));
      await player.askForHint();
      await expectInView(player, "a word game with a hint", WORD_GAME);
      await expectAccessible(player, "a word game");
      await expectInView(player, "the moves of a word game", [BOARD, "gp-command form"], 1);
      await typeLine(player, "b 99");
      await expectInView(player, "a refused letter", COMMAND_BOX);

      await player.keys("Escape");
      await typeLine(player, "quit");
      await player.press(player.page.locator("#result"));
      await expectInView(player, "the end of a word game", [...RESULT, ".player"]);
      await expectAccessible(player, "the end of a word game");
      await player.press("Review");
      await player.sees("Skill and luck");
      await expectInView(player, "the review of a word game", REVIEW);
      await expectAccessible(player, "the review of a word game");
    });

    it("in a word game of two letters a turn, with the coach, a hint and a word's meaning", async () => {
      const player = await visit(SMALL_PHONE);
      await player.start("MyScrabble", ["Normal"], { Seed: "7" });
      for (let move = 0; move < 4; move++) await player.placeAnywhere();
      const coached = [...WORD_GAME, ".rack", ".coach"];
      await player.press("Show");
      await expectInView(player, "a missed word", coached);
      await expectAccessible(player, "a missed word");
      await player.press("Hint");
      await expectInView(player, "a clue", coached);
      await expectAccessible(player, "a clue");
      await player.press("Answer");
      await expectInView(player, "two laid letters", coached);
      await expectAccessible(player, "two laid letters");

      await player.press(player.button(/^Place for/));
      await player.press(player.page.locator(".cell:has(.lit)").first());
      await player.page.locator(".meaning-card .meaning").first().waitFor();
      await expectInView(player, "a word's meaning", [
        BOARD,
        ".meaning-card .meaning",
        ".meaning-card button",
      ]);
      await expectAccessible(player, "a word's meaning");
    });

    it("in the puzzles and in progress", async () => {
      const player = await visit(SMALL_PHONE);
      await player.press("Progress");
      await player.sees("You have not finished a game yet.");
      await expectAccessible(player, "progress with no games");
      await player.press(player.page.getByRole("link", { name: "Today's puzzles" }));
      await player.button("Play").last().waitFor();
      await expectAccessible(player, "the puzzles");
      await player.press(player.button("Play").last());
      for (let letters = 0; letters < 7; letters++) {
        await player.askForHint();
        await player.press(player.button(/^Place/));
      }
      await player.sees("You scored");
      await expectAccessible(player, "the end of a puzzle");
      await player.press("Par's line");
      while (!(await player.text("dialog [role=status]")).includes("points."))
        await player.press("Next step");
      await player.page.locator("dialog .meaning").first().waitFor();
      await expectAccessible(player, "par's line");
      await player.keys("Escape");
      await player.press("Share");
      await player.press("Copy");
      await expectAccessible(player, "the lines to share");
      await player.page.goto(`${url()}#/progress`);
      await player.sees("Your best words");
      await expectAccessible(player, "progress");
    });

    it("from a teacher's words to the end of their puzzle", async () => {
      const player = await visit(SMALL_PHONE, `${url()}#/maker`);
      await player.page.getByLabel("Words", { exact: true }).fill("boat\nship\nsea");
      await player.press("Make the puzzle");
      await player.sees("this list has 2");
      await expectAccessible(player, "too few words for a puzzle");
      await player.upload("Choose a file", "harbour.txt", HARBOUR_WORDS);
      await player.press("Make the puzzle");
      await player.page.getByLabel("Puzzle link").waitFor();
      await expectInView(player, "a puzzle's link", [".qr", ".link input", ".link button"]);
      await expectAccessible(player, "a puzzle's link");
      await checkPopup(player, "Find the hidden words", player.press("Play it"));
      await expectInView(player, "a puzzle from a link", WORD_GAME);
      await player.command("quit");
      await player.page.getByRole("region", { name: "Missed" }).waitFor();
      await expectAccessible(player, "the words of a puzzle");
      await player.page.goto(`${url()}#puzzle-cut`);
      await player.sees("cut off");
      await expectAccessible(player, "a puzzle's link that is cut off");
    });

    it("on the first screen, and on both sides of an invitation", async () => {
      const { loopback: url } = await openServer();
      const host = await visit(SMALL_PHONE, url);
      await host.sees("Play a friend");
      await expectInView(host, "the first screen", [".intro .primary", ".game-card .segments", ".today"]);
      await host.press(host.button("Play a friend").first());
      await host.sees("Invite a friend");
      await expectInView(host, "the options", [".dialog-head", "dialog .primary"]);
      await host.press(host.page.getByLabel("Your name"));
      await host.page.keyboard.type("Ann");
      expect(await host.page.getByLabel("Your name").inputValue()).toBe("Ann");
      await host.press("Invite a friend");
      const link = await host.page.getByLabel("Invitation link").inputValue();
      await expectInView(host, "an invitation", [".qr", ".link input", ".link button"]);
      await expectAccessible(host, "an invitation");

      const guest = await visit(SMALL_PHONE, link);
      await guest.sees("Join the game");
      await expectInView(guest, "joining", [".message input", ".message .button"]);
      await guest.page.getByLabel("Your name").fill(link);
      await guest.press("Join the game");
      await guest.sees("A name has 1 to 32 characters");
      await expectAccessible(guest, "joining");
    });

    it("in a game, while a reminder leads to another", async () => {
      const server = await openServer();
      const [, player] = await wordGame(server, (link) => visit(SMALL_PHONE, link));
      const turn = [BOARD, ".top-bar .button", "gp-reminder aside"];
      await player.goHome();
      await player.start("MyScrabble", ["Normal", "Any letter"], { Seed: "7" });
      await player.sees("Your turn against Ann");
      await expectInView(player, "a word game with a reminder", [
        ...turn,
        ".verdict button",
        ".letters button",
      ]);
      await expectInView(player, "the same, scrolled", [BOARD, "gp-command form"], 1);
      await player.page.goBack();
      await player.press("Play Battleship");
      await player.button("Quick start").waitFor();
      await expectInView(player, "an empty map with a reminder", [...turn, ".dock .button"]);
      await player.page.goBack();
      await player.start("Battleship", ["None", "Salvo"]);
      await expectInView(player, "a salvo with a reminder", [...turn, ".salvo .button"]);
    });

    it("in a game with a clock and spectators", async () => {
      const server = await openServer();
      const request = { game: "battleship", size: 6, clock: 600, names: [HOSTILE_NAME] };
      const { invite, move } = await invitationTo(server, request);
      const player = await visit(SMALL_PHONE, `${server.url}#${invite}`);
      await player.press("Join the game");
      await player.choose("Move to another device");
      await player.page.getByLabel("Handover link").waitFor();
      await expectAccessible(player, "a handover");
      await player.keys("Escape");
      await player.choose("Let others watch");
      const spectator = await visit(DESK, await player.page.getByLabel("Link for spectators").inputValue());
      await player.keys("Escape");
      await player.button("Open to spectators").waitFor();
      await expectAccessible(player, "a game with a clock and spectators");

      await player.press("Quick start");
      await move({ type: "quickStart" });
      await move({ type: "shoot", at: "c3" });
      await spectator.page.getByRole("gridcell", { name: /^c3, (miss|hit)/ }).waitFor();
      await expectAccessible(spectator, "watching a battle");
      await move({ type: "resign" });
      await spectator.sees("gave up.");
      await expectAccessible(spectator, "the end of a watched game");
    });
  },
);
