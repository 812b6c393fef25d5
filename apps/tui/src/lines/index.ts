import type { Reminder } from "@gridplay/client";
import { HostError, retry } from "@gridplay/protocol";
import type { Console } from "../console.ts";
import { type Opening, openTarget } from "../destinations.ts";
import { describeConnection, describeError } from "../messages.ts";
import type { Places } from "../places.ts";
import { describeTimeLeft, LineConsole } from "./console.ts";
import { printReview } from "./dialogue.ts";
import { LineGame } from "./game.ts";
import { chooseGame, choosePuzzle, HOW_TO_HOST, printProgress } from "./menu.ts";
import { LineTournament } from "./tournament.ts";
import { LineWatch } from "./watch.ts";

/** A script waits this often for a server that is away, which is about a minute. A person can stop the waiting. */
const SCRIPT_RETRIES = 18;

/** Tells a person of what needs them elsewhere, and takes them to a tournament's games. A script stays where it is. */
function remindIn(io: LineConsole): void {
  const { places } = io;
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

async function visit(io: LineConsole, to: Opening | undefined): Promise<void> {
  io.places.inView = () => undefined;
  switch (to?.kind) {
    case "menu":
      if (to.entry === "tournament") throw new HostError("bad-command", HOW_TO_HOST);
      return to.entry === "progress" ? printProgress(io) : visit(io, await chooseGame(io));
    case "daily":
      return visit(io, await choosePuzzle(io, to.day));
    case "game":
      return new LineGame(io, to).run();
    case "review":
      return printReview(io, to);
    case "watch":
      return new LineWatch(io, to).run();
    case "tournament":
      return new LineTournament(io, to).run();
  }
}

/** Plays line by line, until `exit` or the end of the input. */
export async function playLines(console: Console, places: Places, opening: Opening): Promise<void> {
  const io = new LineConsole(console, places);
  const onlyPrints = opening.kind === "review" || (opening.kind === "menu" && opening.entry === "progress");
  const patience = {
    retries: io.isAttended ? Infinity : SCRIPT_RETRIES,
    onConnection: (trouble: HostError | undefined) => io.say(describeConnection(trouble)),
  };
  try {
    for (const notice of places.notices) io.say(notice);
    if (io.isAttended && !onlyPrints) remindIn(io);
    await visit(io, opening);
    while (io.leavingFor) {
      const target = io.leavingFor;
      io.leavingFor = undefined;
      await target.accept?.().catch(io.sayError);
      await visit(io, await retry(() => openTarget(places, target), patience));
    }
  } finally {
    places.overview.close();
    io.close();
  }
}
