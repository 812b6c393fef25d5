import type { Reminder, Target } from "@gridplay/client";
import { HostError, retry } from "@gridplay/protocol";
import type { Console } from "../console.ts";
import { type Opening, openTarget } from "../destinations.ts";
import { describeConnection, describeError } from "../messages.ts";
import type { Places } from "../places.ts";
import { describeTimeLeft, LineConsole } from "./console.ts";
import { LineGame } from "./game.ts";
import { chooseGame, choosePuzzle, HOW_TO_HOST, printProgress } from "./menu.ts";
import { printReview } from "./review.ts";
import { LineTournament } from "./tournament.ts";
import { watchGame } from "./watch.ts";

/** A script waits this often for a server that is away, which is about a minute. A person can stop the waiting. */
const SCRIPT_RETRIES = 18;

/** Tells a person of what needs them elsewhere, and takes them to a tournament's games. A script stays where it is. */
function remindIn(io: LineConsole, places: Places): void {
  const onReminder = ({ id, text, accept, timeLeft }: Reminder): void => {
    const isInView = id === places.inView();
    io.bell.ringIfAway(!isInView);
    const advice = `Type next to ${accept ? "say that you are back" : "go there"}.`;
    if (!isInView && !io.leavingFor)
      io.interrupt([`${text}.`, ...describeTimeLeft(timeLeft()), advice].join(" "));
  };
  places.overview.subscribe({
    onReminder,
    onTournamentGame: (game) => io.leaveFor(game),
    onError: (error) => io.interrupt(describeError(error)),
  });
  void places.follow();
}

/** Plays line by line, until `exit` or the end of the input. */
export async function playLines(console: Console, places: Places, opening: Opening): Promise<void> {
  const { overview } = places;
  // `next` also brings back a player who is looking at the tournament in which they are away.
  const next = (): Reminder | undefined =>
    overview.reminders.find(({ id, accept }) => accept || id !== places.inView());
  const io = new LineConsole(console, places.preferences, next);
  places.inView = () => io.inView?.();

  function open(target: Target): ReturnType<typeof openTarget> {
    const retries = io.isAttended ? Infinity : SCRIPT_RETRIES;
    const onConnection = (trouble: HostError | undefined): void => io.say(describeConnection(trouble));
    return retry(() => openTarget(places, target), { retries, onConnection });
  }

  async function obeyIn(tournament: Target, line: string): Promise<void> {
    const to = await openTarget(places, tournament);
    if (to.kind === "tournament") await new LineTournament(io, places, to).obeyOnce(line);
  }

  async function visit(to: Opening | undefined): Promise<unknown> {
    io.inView = undefined;
    switch (to?.kind) {
      case undefined:
        return undefined;
      case "menu":
        if (to.entry === "tournament") throw new HostError("bad-command", HOW_TO_HOST);
        io.say(places.unsaved ?? "");
        return visit(await chooseGame(io, places));
      case "daily":
        return visit(await choosePuzzle(io, places, to.day));
      case "progress":
        return printProgress(io, places);
      case "game":
        overview.visit(to.game.id);
        return new LineGame(io, to, obeyIn).play(to.line);
      case "review":
        return printReview(io, to.review, places.home.host);
      case "watch":
        return watchGame(io, to);
      case "tournament":
        return new LineTournament(io, places, to).run();
    }
  }

  try {
    for (const notice of places.notices) io.say(notice);
    // These two only print.
    if (io.isAttended && opening.kind !== "progress" && opening.kind !== "review") remindIn(io, places);
    await visit(opening);
    for (let target = io.leavingFor; target; target = io.leavingFor) {
      io.leavingFor = undefined;
      await target.accept?.().catch(io.sayError);
      await visit(await open(target));
    }
  } finally {
    overview.close();
    io.close();
  }
}
