import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";
import { newHome } from "./server-set-up.ts";

const LINK = /http:\S+#join-\S+/;

describe("friends in two terminals", () => {
  it("play through a restart of the server, and find the game again by a private token", async () => {
    const home = newHome();
    const { url, port, stop } = await home.serve();
    const [ann, bo] = [new User(), new User()];
    ann.write("board.txt", `TAO.....${"\n........".repeat(7)}`);
    const anns = ann.start(`myscrabble --opponent friend --names Ann --board board.txt --server ${url}`);
    const bos = bo.start(`join ${await anns.sees(LINK)} --name Bo`);
    await anns.sees("Bo has joined the game.");
    anns.type("b 41");
    await bos.sees(/Ann .*BOAT/);

    await stop("SIGKILL");
    await anns.sees("Trying again.");
    await home.serve(["--port", String(port)]);
    bos.type("x 88");
    await anns.sees(/Connected again\.[\s\S]*Bo .*X.* 88/);
    expect(anns.output.match(/Bo .*X.* 88/g)).toHaveLength(1);

    await bos.finish();
    expect((await bo.run("")).output).toMatch(/1\. +MyScrabble.*6 to 0, their turn +127\.0\.0\.1/);
    const folder = join(bo.folder, "data", "servers");
    const modes = readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
    if (process.platform !== "win32") expect(modes).toEqual([0o600]);
  });

  it("are watched, move a seat to another machine once, and keep their own games when the server is gone", async () => {
    const { url, stop } = await newHome().serve();
    const [desk, laptop] = [
      new User().start(`battleship --opponent easy --seed 1 --server ${url}`),
      new User(),
    ];
    desk.type("quickStart", "a1", "watch", "handover");
    const spectator = new User().start(`watch ${await desk.sees(/http:\S+#watch-\S+/)}`);
    await spectator.sees(/watching/i);
    const link = await desk.sees(/http:\S+#handover-\S+/);
    await desk.sees("This is no invitation");
    expect((await laptop.run(`join ${link}`, "a1", "b2")).output).toMatch(/already/);
    await desk.sees("moved to your other device");
    await spectator.sees("fires at b2");
    expect(await new User().refusal(`join ${link}`)).toMatch(/used/);

    await stop("SIGKILL");
    expect(await laptop.run(`practice --server ${url}`)).toMatchObject({
      code: 1,
      errors: expect.stringContaining("that the server is running"),
    });
    await laptop.run("myscrabble");
    expect((await laptop.run("")).output).toMatch(/cannot be reached[\s\S]*1\. +MyScrabble/);
  });
});
