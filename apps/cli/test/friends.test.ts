import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { RemoteHost } from "@gridplay/client";
import { LocalHost, MemoryStore } from "@gridplay/host";
import { testReferee } from "@gridplay/host/testing";
import { Lobby } from "@gridplay/tui";
import { playOnScreen } from "@gridplay/tui/screen";
import { KEYS, VirtualTerminal } from "@gridplay/tui/testing";
import { findChromium, launchChromium } from "@gridplay/web/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { available } from "../../../scripts/available.ts";
import { PHONE, Player } from "../../web/test/player.ts";
import { User } from "./command.ts";

const LINK = /http:\S+#join-\S+/;

async function serve(host = new User(), port = 0) {
  const run = host.start(`serve --port ${port}`);
  return { host, run, url: await run.sees(/http:\/\/127\.0\.0\.1:\d+/) };
}

describe("friends in two terminals", () => {
  it("play through a restart of the server, and find the game again by a private token", async () => {
    const { host, run, url } = await serve();
    const [ann, bo] = [new User(), new User()];
    ann.write("board.txt", `TAO.....${"\n........".repeat(7)}`);
    const anns = ann.start(`myscrabble --opponent friend --names Ann --board board.txt --server ${url}`);
    const bos = bo.start(`join ${await anns.sees(LINK)} --name Bo`);
    await anns.sees("Bo has joined the game.");
    anns.type("b 41");
    await bos.sees(/Ann .*BOAT/);

    await run.kill();
    await anns.sees("Trying again.");
    await serve(host, new URL(url).port);
    bos.type("x 88");
    await anns.sees(/Connected again\.[\s\S]*Bo .*X.* 88/);
    expect(anns.output.match(/Bo .*X.* 88/g)).toHaveLength(1);

    await bos.finish();
    expect((await bo.run("")).output).toMatch(/1\. +MyScrabble.*6 to 0, their turn +127\.0\.0\.1/);
    const folder = join(bo.folder, "data", "servers");
    const modes = readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
    if (process.platform !== "win32") expect(modes).toEqual([0o600]);
  });

  it("move a seat to another machine with a handover link, which works once", async () => {
    const { url } = await serve();
    const desk = new User().start(`practice --seed 1 --server ${url}`);
    desk.type("a1", "handover");
    const link = await desk.sees(/http:\S+#\S+/);
    expect(desk.output).toContain("This is no invitation");
    expect((await new User().run(`join ${link}`, "a1")).output).toMatch(/already/);
    await desk.sees("moved to your other device");
    expect(await new User().run(`join ${link}`)).toMatchObject({ code: 2, output: "" });
  });

  it("are told when the server does not answer, and still have their own games", async () => {
    const { run, url } = await serve();
    const user = new User();
    await user.run(`practice --server ${url}`, "a1");
    await user.run("myscrabble");
    await run.kill();
    expect(await user.run(`practice --server ${url}`)).toMatchObject({
      code: 1,
      errors: expect.stringContaining("that the server is running"),
    });
    expect((await user.run("")).output).toMatch(/does not answer[\s\S]*1\. +MyScrabble/);
  });
});

describe.runIf(available("Chromium", findChromium() !== undefined))("the terminal against the page", () => {
  it("play a whole battle, and a rematch begins when both want it", async () => {
    const { url } = await serve();
    const lobby = new Lobby({
      local: new LocalHost(testReferee(new MemoryStore())),
      servers: { known: () => [], connect: (server) => new RemoteHost({ server }) },
      server: url,
    });
    const open = await lobby.create({ game: "battleship", size: 6, opponent: "friend", names: ["Ann"] });
    const terminal = new VirtualTerminal(120, 40);
    const finished = playOnScreen(terminal.console, lobby, { kind: "game", ...open }, 0);
    const browser = await launchChromium();
    onTestFinished(async () => {
      terminal.press(KEYS.ctrlC);
      await Promise.all([finished, browser.close()]);
    });

    await terminal.see(LINK);
    const bo = await Player.arrive(browser, { ...PHONE, reducedMotion: "reduce" });
    await bo.page.goto(terminal.text.match(LINK)[0]);
    await bo.page.getByLabel("Your name").fill("Bo");
    await bo.press(bo.button(/^Join/));
    await terminal.see("Bo has joined the game.");

    const layout = ["put n/carrier c/a1 r/h", "put n/destroyer c/b1 r/h", "put n/cruiser c/c1 r/h", "begin"];
    terminal.enter(...layout);
    await bo.command(...layout);
    await terminal.see("Bo is ready for battle.");
    terminal.enter("f6");
    await bo.sees(/Your turn/i);
    for (const cell of ["a1", "a2", "f1"]) await bo.press(bo.cell("Enemy waters", cell));
    await terminal.see("Bo fires at f1: miss.");
    terminal.enter("a1", "a2", "a3", "a4", "a5", "b1", "b2", "b3", "c1", "c2");
    await terminal.see("The game is over");
    await bo.page.locator("#result").waitFor();
    expect(terminal.text).toContain("You win");
    expect(await bo.text("#result")).toMatch(/You lose/i);

    await bo.press(bo.button("Rematch").first());
    await terminal.see("Bo asks for a rematch.");
    terminal.click(await terminal.see("[ Rematch ]"));
    await terminal.see("Still to place");
    await bo.button("Shuffle").waitFor();
  });
});

describe("the links of a server with --url", () => {
  const PUBLIC = "https://games.example/play";
  const linkTo = (kind) => new RegExp(`${PUBLIC}/#${kind}-\\w+`);
  const servePublicly = () =>
    new User().start(`serve --port 0 --url ${PUBLIC}`).sees(/http:\/\/127\.0\.0\.1:\d+/);

  it("take that address in a terminal and for a bot, which use another", async () => {
    const [url, user] = [await servePublicly(), new User()];
    const { output } = await user.run(`myscrabble --opponent friend --server ${url}`);
    expect(output).toMatch(linkTo("join"));
    const resumed = await user.run("", "continue 1", "watch", "handover");
    for (const kind of ["join", "watch", "handover"]) expect(resumed.output).toMatch(linkTo(kind));
    expect((await user.run(`tournament battleship --server ${url}`)).output).toMatch(linkTo("tournament"));
    await user
      .start(["bot", url, "--opponent", "friend", "--", process.execPath, "-e", "process.stdin.resume()"])
      .sees(linkTo("join"));
  });

  it.runIf(available("Chromium", findChromium() !== undefined))("take it on the page", async () => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const [url, ann] = [await servePublicly(), await Player.arrive(browser)];
    await ann.page.goto(url);
    await ann.button("Play a friend").first().waitFor();
    await ann.start("MyScrabble", ["Friend"], { "Your name": "Ann" });
    const invitation = await ann.page.getByLabel("Invitation link").inputValue();
    expect(invitation).toMatch(linkTo("join"));
    await new RemoteHost({ server: url }).join(invitation.split("#")[1]);
    await ann.command("watch");
    expect(await ann.page.getByLabel("Link for spectators").inputValue()).toMatch(linkTo("watch"));
    await ann.keys("Escape");
    await ann.command("handover");
    expect(await ann.page.getByLabel("Handover link").inputValue()).toMatch(linkTo("handover"));
  });
});
