import { Glossary, WatchSession } from "@gridplay/client";
import { describeWatched, describeWordList, drawGame, wordsScoredBy } from "@gridplay/commands";
import { foldCase, listOf } from "@gridplay/core";
import { openWatch, reviewAsSpectator, type ToWatch } from "../destinations.ts";
import { reviewsOf } from "../games.ts";
import { splitCommand } from "../messages.ts";
import { describeTimeLeft, type LineConsole } from "./console.ts";
import { Dialogue, printReview } from "./dialogue.ts";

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

/** A game as a spectator follows it in line mode. The first board tells what happened before they came. */
export class LineWatch extends Dialogue<WatchSession> {
  protected readonly prompt = "Watching";
  readonly #to: ToWatch;

  constructor(io: LineConsole, to: ToWatch) {
    super(io, new WatchSession(to.spectator, to.code, to.opening));
    this.#to = to;
    this.glossary = new Glossary({ host: to.host, view: to.opening.view, whileOpen: this.session.whileOpen });
    this.session.subscribe({
      onLines: (lines) => {
        if (lines.length === 0) return;
        this.isStale = true;
        this.words.push(...lines.flatMap(({ event }) => wordsScoredBy(event)));
        this.hear(...lines.filter(({ event }) => event.type !== "ended").map(({ text }) => text));
      },
    });
  }

  protected async greet(): Promise<void> {
    this.io.say(`${describeWatched(this.session.view).title}. You are watching. Type exit to stop.`);
    this.io.say(describeWordList(this.session.view));
    this.show();
  }

  protected show(): void {
    const { io, session } = this;
    io.draw([[], ...drawGame(session.view, { glyphs: io.glyphs, width: io.width }), []]);
    io.say(describeStatus(session));
    if (session.view.phase === "ended") io.say(describeChoices(session));
  }

  protected async obey(line: string): Promise<void> {
    const { io, session } = this;
    const { word, argument } = splitCommand(line);
    const review = reviewsOf(session.view).find(
      ({ seat }, _, all) =>
        all.length === 1 || !argument || foldCase(session.view.names[seat]) === foldCase(argument),
    );
    if (word === "exit" || word === "quit") this.leave();
    else if (word === "wait") this.waitsFor = () => session.view.phase === "ended";
    else if (word === "review" && review) await printReview(io, reviewAsSpectator(this.#to, review.seat));
    else if (word === "rematch" && session.rematch) {
      const rematch = await openWatch(this.#to, session.rematch);
      this.leave();
      session.close();
      await new LineWatch(io, rematch).run();
    } else io.say(`${describeStatus(session)} ${describeChoices(session)}`);
  }
}
