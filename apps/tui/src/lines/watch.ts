import { Glossary, WatchSession } from "@gridplay/client";
import { describeWatched, describeWordList, drawGame, wordsScoredBy } from "@gridplay/commands";
import { foldCase, listOf } from "@gridplay/core";
import { openWatch, type ToWatch } from "../destinations.ts";
import { reviewsOf } from "../games.ts";
import { describeConnection, splitCommand } from "../messages.ts";
import { describeTimeLeft, type LineConsole } from "./console.ts";
import { MEANING_WAIT_MS, printMeanings, printReview } from "./review.ts";

function describeStatus(session: WatchSession): string {
  return [describeWatched(session.view).status, ...describeTimeLeft(session.timeLeft())].join(" ");
}

function describeChoices({ view, rematch }: WatchSession): string {
  if (view.phase !== "ended")
    return "Type wait to follow the game to its end, where it can be reviewed, or exit.";
  const reviews = reviewsOf(view).map(({ seat }, _, all) =>
    all.length > 1 ? `review ${view.names[seat]}` : "review",
  );
  return `Type ${listOf([...(rematch ? ["rematch to watch that"] : []), ...reviews, "exit"], "or")}.`;
}

/** Follows a game until `exit` or the end of the input. */
export async function watchGame(io: LineConsole, { spectator, host, code, opening }: ToWatch): Promise<void> {
  const session = new WatchSession(spectator, code, opening);
  const glossary = new Glossary({ host, view: opening.view, whileOpen: session.whileOpen });
  /** How many lines of the log have been dealt with; none before the first board. */
  let told: number | undefined;
  let hadTrouble = false;
  let isWaiting = false;
  const hasNews = (): boolean => session.log.length !== told || hadTrouble !== !!session.trouble;

  async function tellNews(): Promise<void> {
    const { log, trouble, view } = session;
    if (hadTrouble !== !!trouble) io.say(describeConnection(trouble));
    hadTrouble = !!trouble;
    if (told === log.length) return;
    // The board tells what happened before the spectator came.
    const lines = log.slice(told ?? log.length).filter(({ event }) => event.type !== "ended");
    const status = describeStatus(session);
    told = log.length;
    io.say(lines.map(({ text }) => text).join("\n"));
    const words = lines.flatMap(({ event }) => wordsScoredBy(event));
    await printMeanings(io, glossary.within(MEANING_WAIT_MS.inPlay, words));
    io.draw([[], ...drawGame(view, { glyphs: io.glyphs, width: io.width }), []]);
    io.say(view.phase === "ended" ? `${status}\n${describeChoices(session)}` : status);
  }

  async function review(name: string): Promise<void> {
    const { view } = session;
    const wanted = reviewsOf(view).find(
      ({ seat }, _, all) => all.length === 1 || name === "" || foldCase(view.names[seat]) === foldCase(name),
    );
    if (wanted === undefined) return io.say(describeChoices(session));
    await printReview(io, (onProgress) => spectator.review(code, wanted.seat, onProgress), host);
  }

  session.subscribe({ onChange: () => (hasNews() || session.lost) && io.wake() });
  io.say(`${describeWatched(session.view).title}. You are watching. Type exit to stop.`);
  io.say(describeWordList(session.view) ?? "");
  try {
    for (await tellNews(); ; await tellNews()) {
      if (session.lost) return io.sayError(session.lost);
      // More can happen while a meaning is on its way.
      if (hasNews()) continue;
      isWaiting &&= session.view.phase !== "ended";
      const line = await io.askUnlessWoken("Watching", isWaiting);
      if (line === null) continue;
      const { word, argument } = splitCommand(line ?? "exit");
      if (word === "exit" || word === "quit") return;
      if (word === "rematch" && session.rematch) break;
      if (word === "wait") isWaiting = true;
      else if (word === "review") await review(argument).catch(io.sayError);
      else io.say(`${describeStatus(session)} ${describeChoices(session)}`);
    }
  } finally {
    session.close();
  }
  if (session.rematch) await watchGame(io, await openWatch(spectator, host, session.rematch));
}
