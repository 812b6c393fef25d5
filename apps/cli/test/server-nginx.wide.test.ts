import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:http2";
import { join } from "node:path";
import { SMALL_BATTLE } from "@gridplay/host/testing";
import { findProgram, freePort, makeCertificate, startProgram } from "@gridplay/store/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { available } from "../../../scripts/available.ts";
import { newHome, playerOn, sharedServer } from "./server-set-up.ts";

const guide = readFileSync(new URL("../../../docs/server.md", import.meta.url), "utf8");
/** The guide's example, and that of an earlier guide, which people still run. */
const SITES = {
  "the guide": /```nginx\n(.*?)```/s.exec(guide)[1],
  "the guide of 1.1.0": readFileSync(new URL("fixtures/nginx-1.1.0.conf", import.meta.url), "utf8"),
};
const shared = await sharedServer();

/** Runs an example before a server, with the logs that a stock nginx keeps. */
async function startProxy(example, folder, serverPort) {
  const { certificate, key } = makeCertificate(folder);
  const port = await freePort();
  const site = example
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll(":4747", `:${serverPort}`)
    .replace(/\S+\.crt/, JSON.stringify(certificate))
    .replace(/\S+\.key/, JSON.stringify(key));
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; error_log stderr notice; error_log error.log; events {}
     http { access_log access.log; ${paths.join(" ")} ${site} }`,
  );
  const stop = await startProgram(
    ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"],
    "start worker process",
  );
  const session = connect(`https://127.0.0.1:${port}`, {
    ca: readFileSync(certificate),
    servername: "localhost",
  });
  onTestFinished(() => {
    session.destroy();
    return stop();
  });
  return {
    logs: () => ["error.log", "access.log"].map((name) => readFileSync(join(folder, name), "utf8")).join(""),
    async request(method, path, token, headers = {}) {
      const asked = {
        ":method": method,
        ":authority": "games.example.com",
        ":path": `/api/v1${path}`,
        authorization: token && `Bearer ${token}`,
      };
      const body = session.request({ ...asked, ...headers }, { endStream: true });
      const [answer] = await once(body, "response");
      return { status: answer[":status"], body: body.setEncoding("utf8") };
    },
  };
}

describe
  .runIf(available("nginx and OpenSSL", ["nginx", "openssl"].every(findProgram)))
  .each(Object.keys(SITES))("nginx as in %s", (name) => {
  async function inviteThroughProxy(server = shared) {
    const [ann, bob] = [await playerOn(server), await playerOn(server)];
    const game = await ann.host.create({ ...SMALL_BATTLE, opponent: "friend" });
    return { ann, bob, game, proxy: await startProxy(SITES[name], newHome().folder, server.port) };
  }

  it("speaks HTTP/2, and passes events on as they happen", async () => {
    const { ann, bob, game, proxy } = await inviteThroughProxy();
    const { body } = await proxy.request("GET", `/games/${game.id}/events`, ann.token, {
      accept: "text/event-stream",
    });
    let streamed = "";
    body.on("data", (text) => {
      streamed += text;
    });
    expect((await proxy.request("POST", `/invites/${game.invite}`, bob.token)).status).toBe(200);
    await expect.poll(() => streamed).toContain('"joined"');
  });

  it("lets its own page and scripts make players, and no other page", async () => {
    const { proxy } = await inviteThroughProxy();
    const statusFrom = async (headers) =>
      (await proxy.request("POST", "/players", undefined, headers)).status;
    const [own, other] = [{ origin: "https://games.example.com" }, { origin: "https://evil.example" }];
    expect(await statusFrom({})).toBe(201);
    expect(await statusFrom({ ...own, "sec-fetch-site": "same-origin" })).toBe(201);
    expect(await statusFrom({ ...own, "content-type": "application/json" })).toBe(201);
    expect(await statusFrom({ ...other, "sec-fetch-site": "cross-site" })).toBe(403);
    expect(await statusFrom({ ...other, "content-type": "text/plain" })).toBe(403);
  });

  it("limits a visitor with no flag, whoever they claim to be, and not a script beside the server", async () => {
    const server = await newHome().serve();
    const { proxy } = await inviteThroughProxy(server);
    let made = 0;
    const forged = () => ({ "x-forwarded-for": `10.0.${made >> 8}.${made & 255}` });
    while (made < 600 && (await proxy.request("POST", "/players", undefined, forged())).status === 201)
      made++;
    expect(made).toBeGreaterThanOrEqual(500);
    expect(made).toBeLessThan(520);
    expect((await playerOn(server)).token).toMatch(/^gp_/);
  });

  it("logs that Gridplay is down, but no invitation", async () => {
    const server = await newHome().serve();
    const { bob, game, proxy } = await inviteThroughProxy(server);
    await server.stop();
    expect((await proxy.request("POST", `/invites/${game.invite}`, bob.token)).status).toBe(502);
    expect((await proxy.request("GET", "/games", bob.token)).status).toBe(502);
    expect(proxy.logs()).toContain("Connection refused");
    expect(proxy.logs()).not.toContain(game.invite);
  });
});
