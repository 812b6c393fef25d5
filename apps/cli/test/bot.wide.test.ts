import { RemoteTournaments } from "@gridplay/client";
import { formatLink } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import { Author, invite } from "./bot-set-up.ts";
import { newHome } from "./server-set-up.ts";

describe("gridplay bot", () => {
  it("plays on through a restart of the server", async () => {
    const home = newHome();
    const server = await home.serve();
    const { host, id, link, until } = await invite(server);
    const run = new Author().writeBot("bot").start(`bot ${link} -- ./bot`);
    await until(({ enemy }) => enemy.ready);
    await server.stop("SIGKILL");
    await home.serve(["--port", String(server.port)]);
    await host.move(id, { type: "quickStart" });
    await host.move(id, { type: "resign" });
    await run.sees(/Waiting 5 minutes for a rematch/);
  });

  it("spends no invitation on a program that crashes, a stray setting or a wrong link", async () => {
    const { host, id, code, link } = await invite(await newHome().serve());
    const author = new Author().writeBot("bot");
    const handover = link.replace(code, await host.handover(id));
    const refusals = [
      [`${link} -- false`, /crashed with status 1.* The game was Battleship.* --game/],
      [`${link} --size 7 -- ./bot`, /Leave out --size/],
      [`${link.slice(0, -3)} -- ./bot`, /incomplete/],
      [`${handover} -- ./bot`, /a person's own seat/],
    ];
    for (const [args, reason] of refusals) expect(await author.refusal(`bot ${args}`)).toMatch(reason);
    expect((await host.open(id)).view.phase).toBe("waiting");
  });

  it("plays a tournament beside a copy of itself, comes back to it, and forfeits a game that it is stuck in", async () => {
    const { url } = await newHome().serve();
    const organiser = new RemoteTournaments({ server: url });
    const made = await organiser.create({
      name: "Cup",
      format: "round-robin",
      settings: { game: "battleship", size: 6 },
    });
    const link = formatLink(made.address ?? url, made.code);
    const author = new Author()
      .writeBot("bot")
      .writeBot("stuck", 'play(() => ({ type: "shoot", at: "a1" }))');
    const enter = async (bot, name) => {
      const run = author.start(`bot ${link} -- ./${bot}`);
      await run.sees(`You have joined as ${name}.`);
      return run;
    };
    await (await enter("bot", "bot")).kill();
    const runs = [await enter("bot", "bot"), await enter("bot", "bot 2"), await enter("stuck", "stuck")];
    await organiser.start(made.code);
    expect(await Promise.all(runs.map(({ exit }) => exit))).toEqual([0, 0, 0]);
    const { phase, standings } = await organiser.read(made.code);
    expect(phase).toBe("ended");
    expect(standings.map(({ wins }) => wins)).toEqual([2, 1, 0]);
    expect(standings[2]).toMatchObject({ name: "stuck", losses: 2 });
    expect(runs[2].output).toMatch(/You came 3rd of 3.*\n *Place +Name/);
    expect((await author.run(`bot ${link} --name Late -- ./bot`)).code).toBe(2);
  });
});
