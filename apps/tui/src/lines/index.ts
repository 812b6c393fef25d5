import { Glossary, meaningsOf } from "@gridplay/client";
import { HostError } from "@gridplay/protocol";
import type { Console } from "../console.ts";
import type { Lobby } from "../lobby.ts";
import type { Opening } from "../opening.ts";
import { choosePuzzle } from "./daily.ts";
import { LineGame } from "./game.ts";
import { LineConsole } from "./line-console.ts";
import { chooseGame, HOW_TO_HOST, printProgress } from "./menu.ts";
import { printReview } from "./review.ts";

async function visit(
  io: LineConsole,
  lobby: Lobby,
  to: Opening & { readonly line?: string },
): Promise<unknown> {
  const glossary = new Glossary(meaningsOf(lobby.home.host));
  switch (to.kind) {
    case "menu": {
      if (to.entry === "tournament") throw new HostError("bad-command", HOW_TO_HOST);
      io.say(lobby.unsaved ?? "");
      const choice = await chooseGame(io, lobby);
      return choice === "exit" || visit(io, lobby, choice);
    }
    case "progress":
      return printProgress(io, lobby);
    case "game":
      return new LineGame(io, to).play(to.line);
    case "daily": {
      const puzzle = await choosePuzzle(io, lobby, to.day);
      return puzzle && new LineGame(io, puzzle).play();
    }
    case "review":
      return printReview(io, to.review, glossary);
    case "watch":
      return (await import("./watch.ts")).LineWatch.run(io, to, glossary);
    case "tournament":
      return new (await import("./tournament.ts")).LineTournament(io, to, glossary).run();
  }
}

/** Plays line by line, until `exit` or the end of the input. */
export async function playLines(console: Console, lobby: Lobby, opening: Opening): Promise<void> {
  const io = new LineConsole(console);
  try {
    for (const notice of lobby.notices) io.say(notice);
    await visit(io, lobby, opening);
  } finally {
    io.close();
  }
}
