import { HostError } from "@gridplay/protocol";
import type { Console } from "../console.ts";
import type { Opening } from "../destinations.ts";
import type { Places } from "../places.ts";
import { LineConsole } from "./console.ts";
import { LineGame } from "./game.ts";
import { chooseGame, choosePuzzle, HOW_TO_HOST, printProgress } from "./menu.ts";
import { printReview } from "./review.ts";
import { LineTournament } from "./tournament.ts";
import { watchGame } from "./watch.ts";

/** Plays line by line, until `exit` or the end of the input. */
export async function playLines(console: Console, places: Places, opening: Opening): Promise<void> {
  const io = new LineConsole(console, places.preferences);

  async function visit(to: Opening | undefined): Promise<unknown> {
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
        return new LineGame(io, to).play(to.line);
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
    await visit(opening);
  } finally {
    io.close();
  }
}
