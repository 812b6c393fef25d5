import { isIP } from "node:net";
import { type Command, InvalidArgumentError, Option } from "commander";
import { choiceFlag, onlyOnce, parseUrl, USUAL_PORT, wholeNumber, withFlags, wordFlags } from "../flags.ts";
import { UsageError } from "../usage.ts";
import type { ServeOptions } from "./run.ts";

const LOG_LEVELS = ["info", "warn", "error", "silent"] as const satisfies readonly ServeOptions["logLevel"][];

function isSubnet(text: string): boolean {
  const [, address = "", bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits ?? 0) <= (isIP(address) === 4 ? 32 : 128);
}

function parseProxies(text: string): number | string {
  if (/^\d$/.test(text)) return Number(text);
  if (text.split(",").every((part) => isSubnet(part.trim()))) return text;
  throw new InvalidArgumentError(
    "Give the number of proxies, such as 1, or their addresses, such as 10.0.0.0/8.",
  );
}

/** An empty host would listen on every address, which nobody means by it. */
function parseHost(text: string): string {
  if (text.trim() !== "") return text.trim().replace(/^\[(.*)\]$/, "$1");
  throw new InvalidArgumentError("Give an address of this machine, or 0.0.0.0 for all of them.");
}

/** A browser sends its page's origin in just one spelling, so any other is put into that. */
function addOrigin(text: string, earlier: readonly string[] = []): string[] {
  if (text === "*") return [...earlier, text];
  const url = /^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (url !== undefined && url.href === `${url.origin}/`) return [...earlier, url.origin];
  throw new InvalidArgumentError(
    "Give a page's origin with no path, such as http://localhost:5173, or '*' for any.",
  );
}

/** `gridplay serve`. */
export function addServeCommand(program: Command): void {
  const database = new Option(
    "--database <url>",
    "keep games in PostgreSQL, such as postgres://user@host/gridplay",
  );
  const serveCommand = program
    .command("serve")
    .description("serve the web page and the REST API")
    .option("--port <port>", "the port to listen on; 0 picks a free one", wholeNumber(0, 65_535), USUAL_PORT)
    .option("--host <address>", "the address to listen on; 0.0.0.0 lets others in", parseHost, "127.0.0.1")
    .option(
      "--url <url>",
      "the address that others use, which links and QR codes then take",
      onlyOnce(parseUrl),
    );
  withFlags(serveCommand, wordFlags())
    .addOption(database.env("GRIDPLAY_DATABASE_URL"))
    .option(
      "--rate-limit <requests>",
      "the most API requests a minute from one address, or 0 for no limit; if left out, 1200, and none for this machine",
      wholeNumber(0, 1_000_000_000),
    )
    .option(
      "--trust-proxy <proxies>",
      "how many proxies stand in front, or their addresses; if left out, any on this machine",
      onlyOnce(parseProxies),
    )
    .option(
      "--cors <origin>",
      "let pages on this origin call the API; repeat it, or give '*' for any",
      addOrigin,
    )
    .addOption(choiceFlag("--log-level <level>", "info logs every request", LOG_LEVELS).default("info"))
    .action(async (options: ServeOptions) => {
      if (options.rateLimit === 0 && options.trustProxy !== undefined)
        throw new UsageError(
          "--trust-proxy is for the request limit, which --rate-limit 0 turns off. Leave one out.",
        );
      // Express and the rest load only here, so that a game in the terminal starts without them.
      const { serve } = await import("./run.ts");
      await serve(options);
    });
}
