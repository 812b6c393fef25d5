import { once } from "node:events";
import { request } from "node:http";
import { networkInterfaces } from "node:os";
import { json } from "node:stream/consumers";
import { RemoteHost } from "@gridplay/client";
import { beginBattle } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";
import { ask, newHome, playerOn, sharedServer } from "./server-set-up.ts";

// Windows has no signals: every kill there is a kill -9.
const hasSignals = process.platform !== "win32";

const WARN_ON_SIGHUP = "data:text/javascript,process.on('SIGHUP',()=>process.emitWarning('Beware'))";
const plain = await sharedServer([], { NODE_OPTIONS: `--pending-deprecation --import=${WARN_ON_SIGHUP}` });

/** A GET with any target and headers. */
async function send({ port }, path, headers = {}) {
  const [answer] = await once(request({ host: "127.0.0.1", port, path, headers }).end(), "response");
  return answer.resume();
}

describe("starting a server", () => {
  it("needs no set-up, prints its URL, logs JSON to standard error, and says so if its port is taken", async () => {
    expect(plain.printed).toContain(`Gridplay is running at ${plain.url}\nOnly this machine can reach it.`);
    for (const path of ["/", "/docs", "/openapi.json", "/healthz"])
      expect((await fetch(plain.url + path)).status, path).toBe(200);
    expect((await ask(plain, "/words/boat")).headers.has("ratelimit")).toBe(false);
    const lines = () =>
      plain
        .log()
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    await expect.poll(() => lines().at(-1)).toMatchObject({ route: "/api/v1/words/:word", status: 200 });
    await expect(newHome().serve(["--port", String(plain.port)])).rejects.toThrow(
      new RegExp(`^exit 1: error: Port ${plain.port} is in use already.* --port.*\n$`),
    );
  });

  it.runIf(hasSignals)(
    "logs only JSON, and no code, when a request names a whole URL or Node has a warning",
    async () => {
      const targets = [`${plain.url}/healthz`, "/healthz#top", "http://localhost:bad/api/v1/invites/SECRET"];
      const answers = await Promise.all(targets.map((target) => send(plain, target)));
      expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 200, 403]);
      void plain.stop("SIGHUP");
      await expect.poll(plain.log).toContain('"msg":"Beware"');
      expect(plain.log()).not.toMatch(/^[^{\n]|SECRET/m);
    },
  );

  it("on 0.0.0.0 prints the address for others, and limits their requests", async () => {
    const server = await newHome().serve(["--host", "0.0.0.0"]);
    const outward = Object.values(networkInterfaces())
      .flat()
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => `http://${address}:${server.port}`);
    const [first] = /http:\S+/.exec(server.printed);
    expect(outward.length > 0 ? outward : [server.url]).toContain(first);
    expect((await ask(server, "/words/boat")).headers.has("ratelimit")).toBe(false);
    const { headers } = await send(server, "/api/v1/words/boat", { host: "laptop.local" });
    expect(headers.ratelimit).toMatch(/^limit=1200,/);
  });

  it("with --url prints that address, answers to its name, and has a terminal give links to it", async () => {
    const server = await newHome().serve(["--url", "HTTPS://Games.Example/play/"]);
    expect(server.printed).toMatch(
      /^Gridplay is running at https:\/\/games.example\/play\n.*\n.*\/play\/docs\n$/,
    );
    const statusAs = async (host) => (await send(server, "/", { host })).statusCode;
    expect([await statusAs("games.example"), await statusAs("foreign.example")]).toEqual([200, 403]);
    const { output } = await new User().run(`myscrabble --opponent friend --server ${server.url}`);
    expect(output).toContain("https://games.example/play/#join-");
  });

  it("takes a word list, a request limit, and origins for --cors however they are spelt", async () => {
    const user = new User();
    user.write("words.txt", "Zzyzx\n");
    const cors = "--cors HTTPS://Bot.Example:443/ --cors http://localhost:5173";
    const server = user.start(`serve --port 0 --words words.txt --keep-capitals --rate-limit 2 ${cors}`);
    await server.sees('Took 1 word from "words.txt"');
    const url = await server.sees(/http:\/\/[\d.:]+/);
    const host = new RemoteHost({ server: url });
    expect([(await host.word("zzýzx")).valid, (await host.word("boat")).valid]).toEqual([true, false]);
    await expect(host.word("boat")).rejects.toMatchObject({ code: "rate-limited" });

    const headersFor = async (origin) =>
      (await fetch(`${url}/openapi.json`, { headers: { origin } })).headers;
    const answers = await Promise.all(
      ["https://bot.example", "http://localhost:5173", "http://localhost:5174"].map(headersFor),
    );
    expect(answers.map((headers) => headers.has("access-control-allow-origin"))).toEqual([true, true, false]);
    expect(answers[0].get("vary")).toBe("Origin, Accept-Encoding");
  });

  it("refuses a database that is not PostgreSQL, without repeating its password", async () => {
    const refusal = await new User().refusal("serve --port 0 --database mysql://ann:hunter2@127.0.0.1/games");
    expect(refusal).toContain("postgres://");
    expect(refusal).not.toContain("hunter2");
  });
});

describe("stopping a server", () => {
  it.runIf(hasSignals)("with SIGTERM finishes the open requests first", async () => {
    const home = newHome();
    const server = await home.serve();
    const { host, token } = await playerOn(server);
    const { id, version } = await beginBattle(host);
    const stream = await ask(server, `/games/${id}/events`, token, { accept: "text/event-stream" });
    const move = request(`${server.url}/api/v1/games/${id}/moves`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, expect: "100-continue" },
    });
    await once(move, "continue");

    const exit = server.stop("SIGTERM");
    expect(await stream.text()).toContain(`id: ${version}\n`);
    const [answer] = await once(move.end(JSON.stringify({ type: "shoot", at: "a1" })), "response");
    const moved = await json(answer);
    expect(moved.events[0]).toMatchObject({ type: "shot", at: "a1" });
    expect(await exit).toBe(0);

    const later = new RemoteHost({ server: (await home.serve()).url, token });
    expect(await later.events(id, { after: version })).toEqual(moved);
  });
});
