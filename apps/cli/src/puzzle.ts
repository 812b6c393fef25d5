import { createInterface } from "node:readline";
import { sharedLink } from "@gridplay/client";
import { plainText, span, wrap } from "@gridplay/commands";
import { describeDictionary } from "@gridplay/dictionary/base";
import { canDrawScreen, describeLink, printQr, qrAsSvg, writeNewFile } from "@gridplay/tui";
import { type Command, Option } from "commander";
import { listFlags, onlyOnce, parseUrl, plainFlag, USUAL_PORT, withFlags } from "./flags.ts";
import { type PlayFlags, play, thisConsole } from "./play.ts";
import { loadOwnWords, startThinking } from "./thinking.ts";
import { say, UsageError, warn } from "./usage.ts";

const NO_WORDS =
  "A puzzle is made from your own words. Give --words FILE, with a word on each line, such as: habitat - where an animal lives";
const USUAL_PAGE =
  "That page is there while this machine runs gridplay serve --host 0.0.0.0. For a page on any other host, give --url.";

interface PuzzleFlags extends PlayFlags {
  readonly seed?: string;
  readonly url?: string;
  readonly qr?: string;
}

/** Where the devices in the room would find this machine's page. */
async function usualPage(): Promise<string> {
  const { outwardAddress } = await import("./serve/address.ts");
  const everywhere = { address: "0.0.0.0", family: "IPv4", port: USUAL_PORT };
  return outwardAddress(everywhere) ?? `http://localhost:${USUAL_PORT}`;
}

/** The account of the list comes first, since it names the words that a refusal may be missing. */
async function makeCode(flags: PuzzleFlags): Promise<string> {
  if (flags.words === undefined) throw new UsageError(NO_WORDS);
  const { dictionary, computer, close } = startThinking(await loadOwnWords({ ...flags, keepCapitals: true }));
  const list = await dictionary();
  warn(describeDictionary(list));
  const { makeOwnPuzzle } = await import("@gridplay/host/own-puzzle");
  return makeOwnPuzzle(list, computer, flags.seed).finally(close);
}

/** The game's screen would hide what has been printed, so it waits to be asked for. */
async function wantsToPlay(): Promise<boolean> {
  process.stdout.write("Press Enter to play it, or Ctrl-C to leave. ");
  const reader = createInterface({ input: process.stdin, terminal: false });
  const { done } = await reader[Symbol.asyncIterator]().next();
  reader.close();
  if (done) say();
  return !done;
}

async function makePuzzle(flags: PuzzleFlags): Promise<void> {
  const code = await makeCode(flags);
  const page = flags.url ?? (await usualPage());
  const shared = sharedLink("puzzle", page, code);
  const advice = [...describeLink(shared), ...(flags.url ? [] : [USUAL_PAGE])];
  if (flags.qr !== undefined)
    warn(`Saved its QR code as ${await writeNewFile(flags.qr, qrAsSvg(shared.link), "--qr FILE")}`);
  if (!flags.plain && !process.stdout.isTTY) {
    for (const line of advice) warn(line);
    return say(shared.link);
  }
  const console = thisConsole();
  const isOnScreen = !flags.plain && canDrawScreen(console);
  if (isOnScreen && !printQr(console, shared.link) && flags.qr === undefined)
    advice.push("This window cannot show its QR code whole. To save that as a picture, give --qr FILE.svg.");
  const paragraphs = advice.flatMap((text) =>
    wrap([span(text)], isOnScreen ? process.stdout.columns : Infinity),
  );
  say("", shared.link, "", ...paragraphs.map((line) => plainText([line])), "");
  if (isOnScreen && !(await wantsToPlay())) return;
  return play({ plain: flags.plain }, async (places) => {
    places.preferences.page = page;
    return places.create({ game: "myscrabble", puzzle: code });
  });
}

/** `gridplay puzzle`. */
export function addPuzzleCommand(program: Command): void {
  withFlags(program.command("puzzle"), [
    ...listFlags("ten or so words, each on a line, with any meaning after a dash"),
    new Option("--seed <seed>", "the same seed and words give the same puzzle"),
    new Option("--url <url>", "the page that its link opens; if left out, this machine's").argParser(
      onlyOnce(parseUrl),
    ),
    new Option("--qr <file>", "save the link's QR code as an SVG picture"),
    plainFlag(),
  ])
    .description("make a puzzle from your own words, with a link for a class")
    .action(makePuzzle);
}
