import { once } from "node:events";
import { connect, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { RemoteHost, RemoteSpectator, RemoteTournaments } from "@gridplay/client";
import { mustAct } from "@gridplay/core";
import { nextTarget } from "@gridplay/host/testing";
import { formatLink } from "@gridplay/protocol";
import { findPostgres, startPostgres } from "@gridplay/store/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { available } from "../../../scripts/available.ts";
import { findChromium, launchChromium } from "../../web/test/browser.ts";
import { PHONE, Player } from "../../web/test/player.ts";
import { User } from "./command.ts";
import { isInstalled, newHome, playerOn } from "./server-set-up.ts";

const BOT = fileURLToPath(new URL("../../../examples/battleship-bot.py", import.meta.url));
const ROUNDS = 2;
const CELLS = [..."abcdef"].flatMap((row) => [1, 2, 3, 4, 5, 6].map((column) => row + column));
const HAS_PROGRAMS = findPostgres() !== undefined && findChromium() !== undefined && isInstalled("python3");

/** A load balancer's address. It sends everyone to the first of the servers that takes a connection. */
async function balancerFor(servers) {
  const balancer = createServer(async (near) => {
    near.on("error", () => {});
    for (const { port } of servers) {
      const far = connect(port, "127.0.0.1");
      if (!(await once(far, "connect").catch(() => false))) continue;
      near.on("close", () => far.destroy());
      return near.pipe(far.on("error", () => near.destroy())).pipe(near);
    }
  });
  onTestFinished(() => void balancer.close());
  await once(balancer.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${balancer.address().port}`;
}

async function until(client, code, holds) {
  let seen = await client.read(code);
  while (!holds(seen)) seen = await client.read(code, { after: seen.version, wait: 30 });
  return seen;
}

async function playOnPage(player) {
  for (let round = 1; round <= ROUNDS; round++) {
    await player.press("Quick start");
    const target = player.cell("Enemy waters", /hidden/).first();
    const next = player.page
      .locator("main")
      .getByText("Your turn to fire.")
      .or(player.page.locator("#result"));
    for (await next.first().waitFor(); !(await player.isOver()); await next.first().waitFor())
      await player.press(target, { force: true });
    await player.press(player.button(/^(Next game|To the standings)$/));
  }
}

/** Types a shot whenever the wall shows that it is the terminal's turn. */
async function playInTerminal(terminal, client, code) {
  const spectator = new RemoteSpectator({ server: client.server });
  for (let round = 1; round <= ROUNDS; round++) {
    await terminal.sees(`Round ${round} of ${ROUNDS}, against`);
    const { games } = await until(client, code, (seen) => seen.round >= round);
    const { watch, names } = games.find((game) => game.round === round && game.names.includes("Terminal"));
    const cells = [...CELLS];
    terminal.type("quickStart");
    for (let game = await spectator.watch(watch); game.view.phase !== "ended"; ) {
      if (game.view.phase === "playing" && names[game.view.turn] === "Terminal")
        terminal.type("wait", `shoot ${cells.pop()}`);
      game = await spectator.events(watch, { after: game.version, wait: 60 });
    }
  }
}

/** A program that speaks to the API itself. */
async function playByScript(options, code) {
  const [client, host] = [new RemoteTournaments(options), new RemoteHost(options)];
  for (let round = 1; round <= ROUNDS; round++) {
    const { game: id } = await until(client, code, (seen) => seen.round === round);
    for (let game = await host.open(id); game.view.phase !== "ended"; ) {
      const move =
        game.view.phase === "setup" ? { type: "quickStart" } : { type: "shoot", at: nextTarget(game) };
      game = await (mustAct(game.view)
        ? host.move(id, move)
        : host.events(id, { after: game.version, wait: 30 }));
    }
  }
}

it("a tournament is hosted by a script, and played line by line across a restart and a move to another device", async () => {
  const { url: server } = await newHome().serve();
  const [host, ann] = [new User(), new User()];
  const hosting = host.start(
    `tournament battleship --size 6 --format round-robin --clock 5m --server ${server}`,
  );
  hosting.type(
    "start",
    "add easy",
    "add wizard",
    "wait 3",
    "remove bo",
    "start",
    "wait",
    "csv final.csv",
    "csv final.csv",
  );
  const link = await hosting.sees(/http:\S+#tournament-[\w-]+/);
  expect((await new User().run(`join ${link} --name Cy`, "leave")).output).toMatch(
    /joined as Cy[^$]*Cy is out/,
  );
  const anns = ann.start(`join ${link}`);
  anns.type("=Ann");
  await anns.sees("You have joined as =Ann.");
  await anns.finish();
  expect((await ann.run("")).output).toContain(
    `Games evening (not begun, you play as =Ann): tournament ${link}`,
  );

  await new User().start(`join ${link} --name Bo`).sees("Round 1 of 1");
  const again = ann.start(`join ${link}`);
  await again.sees(/against Computer \(easy\)\.[^$]*Time left: 2[45]:\d\d/);
  again.type("handover");
  const handover = await again.sees(/http:\S+#tournament-\w+-\w+/);
  expect(await new User().run(`watch ${handover}`)).toMatchObject({
    code: 2,
    errors: expect.stringContaining("gridplay join"),
  });
  const moved = await new User().run(`join ${handover}`, "quickStart", "wait", "resign", "wait");
  expect(moved.output).toMatch(/You lose[^$]*The tournament is over\. You came/);
  await again.sees("You have moved to your other device.");

  const { code, output } = await hosting.finish();
  expect(code).toBe(0);
  expect(output).toMatch(
    /It takes 2 players[^$]*such as add easy[^$]*Computer \(easy\) wins[^$]*Saved the standings[^$]*exists already/,
  );
  expect(host.read("final.csv")).toMatch(/\n1,Computer \(easy\),[^$]*,'=Ann,/);
});

describe.runIf(available("PostgreSQL, Chromium and Python", HAS_PROGRAMS))(
  "a tournament on two servers",
  () => {
    it("of a page, a terminal and scripts is played out, though one server is killed between rounds", {
      timeout: 240_000,
    }, async () => {
      const [postgres, browser] = await Promise.all([startPostgres(), launchChromium(["--no-proxy-server"])]);
      onTestFinished(() => Promise.all([postgres.remove(), browser.close()]));
      const [doomed, survivor] = await Promise.all(
        [1, 2].map(() => newHome().serve(["--database", postgres.url])),
      );
      const shared = await balancerFor([doomed, survivor]);
      const organiser = new RemoteTournaments({ server: doomed.url });
      const settings = { game: "battleship", size: 6, clock: 60 };
      const created = await organiser.create({ name: "Club", format: "swiss", rounds: ROUNDS, settings });
      const { code } = created;
      const link = formatLink(created.address ?? shared, created.code);

      const page = await Player.arrive(browser, {
        ...PHONE,
        reducedMotion: "reduce",
        deviceScaleFactor: 0.5,
      });
      await page.page.goto(link);
      await page.page.getByLabel("Your name").fill("Page");
      await page.press("Join");
      const terminal = new User().start(["join", link, "--name", "Terminal"]);
      const bot = new User().start(["bot", link, "--name", "Bot", "--", "python3", BOT]);
      const script = { server: survivor.url, token: (await playerOn(survivor)).token };
      const onlooker = new RemoteTournaments(script);
      await onlooker.join(code, "Script");
      await until(onlooker, code, ({ standings }) => standings.length === 4);
      await organiser.start(code);

      const killing = until(
        onlooker,
        code,
        ({ games }) => games.filter(({ status }) => status === "won").length === 2,
      ).then(() => doomed.stop("SIGKILL"));
      await Promise.all([
        playOnPage(page),
        playInTerminal(terminal, onlooker, code),
        playByScript(script, code),
        killing,
      ]);

      const ended = await until(onlooker, code, ({ phase }) => phase === "ended");
      const watched = await Promise.all(
        ended.games.map(({ watch }) => new RemoteSpectator({ server: survivor.url }).watch(watch)),
      );
      expect(watched.map(({ view }) => view.ending)).toEqual(Array(2 * ROUNDS).fill("finished"));
      expect(ended.standings.map(({ points }) => points)).toEqual([2, 1, 1, 0]);
      await page.sees(/The tournament is over\. You came/);
      await terminal.sees("The tournament is over. You came");
      expect([await bot.exit, await killing]).toEqual([0, null]);
      expect(survivor.log()).not.toMatch(/"level":[45]0/);
    });
  },
);
