import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { RemoteHost } from "@gridplay/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { available } from "../../../scripts/available.ts";
import { User } from "./command.ts";
import { sharedServer } from "./server-set-up.ts";

const { url: serverUrl, port } = await sharedServer();

async function listening(server) {
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${server.address().port}`;
}

/** A server behind a TLS proxy with a certificate of its own, and a plain address that redirects to that. */
async function behindProxy(status = 301) {
  const { folder } = new User();
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folder, name));
  const flags =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...flags.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  const tls = { key: readFileSync(key), cert: readFileSync(cert) };
  const secure = await listening(
    createSecureServer(tls, (incoming, response) => {
      const { method, url: path, headers } = incoming;
      const onward = request({ host: "127.0.0.1", port, method, path, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      incoming.pipe(onward.on("error", () => response.destroy()));
    }),
  );
  const tokensInClear = [];
  const plain = await listening(
    createServer(({ url, headers }, response) => {
      if (headers.authorization) tokensInClear.push(url);
      response.writeHead(status, { location: `https://${secure}${url}` }).end();
    }),
  );
  return { plain, secure, tokensInClear, trusting: { NODE_EXTRA_CA_CERTS: cert } };
}

describe.runIf(available("OpenSSL", spawnSync("openssl", ["version"]).status === 0))(
  "a server behind HTTPS",
  () => {
    it.each([301, 308])("is found through a %i redirect, by --server and by a link", async (status) => {
      const { plain, secure, tokensInClear, trusting } = await behindProxy(status);
      const ann = new User(trusting).start(`myscrabble --opponent friend --server ${plain}`);
      const link = await ann.sees(/https?:\S+#\S+/);
      expect(link).toContain(`https://${secure}/#`);
      new User(trusting).start(`join http://${plain}/${new URL(link).hash} --name Bo`);
      await ann.sees("Bo");
      expect(tokensInClear).toEqual([]);
    });

    it("is said to have an untrusted certificate, by either address", async () => {
      const { plain, secure } = await behindProxy();
      for (const server of [plain, `https://${secure}`]) {
        const { code, errors } = await new User().run(`battleship --server ${server}`);
        expect([code, errors]).toEqual([
          1,
          expect.stringMatching(/certificate.*self.signed.*NODE_EXTRA_CA_CERTS/s),
        ]);
      }
    });
  },
);

it("tells a program that is redirected where to, and not that its game is gone", async () => {
  const old = await listening(
    createServer((incoming, response) =>
      response.writeHead(301, { location: serverUrl + incoming.url }).end(),
    ),
  );
  const host = new RemoteHost({ server: `http://${old}`, token: "gp_any" });
  for (const call of [() => host.open("0".repeat(20)), () => host.hint("0".repeat(20))])
    await expect(call()).rejects.toThrow(`redirects to ${serverUrl}. Use that address`);
});
