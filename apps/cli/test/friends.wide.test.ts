import { RemoteHost } from "@gridplay/client";
import { LocalHost, MemoryStore } from "@gridplay/host";
import { testReferee } from "@gridplay/host/testing";
import { Places } from "@gridplay/tui";
import { playOnScreen } from "@gridplay/tui/screen";
import { KEYS, NO_SERVERS, VirtualTerminal } from "@gridplay/tui/testing";
import { findChromium, launchChromium } from "@gridplay/web/testing";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { available } from "../../../scripts/available.ts";
import { PHONE, Player } from "../../web/test/player.ts";
import { User } from "./command.ts";
import { newHome } from "./server-set-up.ts";

const LINK = /http:\S+#join-\S+/;
const PUBLIC = "https://games.example/play";

const linkTo = (kind) => new RegExp(`${PUBLIC}/#${kind}-\\w+`);

it("terminals and bots give links to the address of the server's --url, though they use another", async () => {
  const { url } = await newHome().serve(["--url", PUBLIC]);
  const user = new User();
  const { output } = await user.run(`myscrabble --opponent friend --server ${url}`);
  expect(output).toMatch(linkTo("join"));
  const resumed = await user.run("", "continue 1", "watch", "handover");
  for (const kind of ["join", "watch", "handover"]) expect(resumed.output).toMatch(linkTo(kind));
  expect((await user.run(`tournament battleship --server ${url}`)).output).toMatch(linkTo("tournament"));
  const idleBot = [process.execPath, "-e", "process.stdin.resume()"];
  await user.start(["bot", url, "--opponent", "friend", "--", ...idleBot]).sees(linkTo("join"));
});

describe.runIf(available("Chromium", findChromium() !== undefined))("the page", () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  it("plays a whole battle against the terminal, and a rematch begins when both want it", async () => {
    const { url } = await newHome().serve();
    const places = new Places({
      local: new LocalHost(testReferee(new MemoryStore())),
      servers: { ...NO_SERVERS, connect: (server) => new RemoteHost({ server }) },
      server: url,
    });
    const open = await places.create({ game: "battleship", size: 6, opponent: "friend", names: ["Ann"] });
    const terminal = new VirtualTerminal(120, 40);
    const finished = playOnScreen(terminal.console, places, { kind: "game", ...open }, 0);
    onTestFinished(() => {
      terminal.press(KEYS.ctrlC);
      return finished;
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

  it("gives links to the address of the server's --url, though it uses another", async () => {
    const { url } = await newHome().serve(["--url", PUBLIC]);
    const ann = await Player.arrive(browser);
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
