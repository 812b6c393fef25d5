import { completeLine, type Reply, readLine, runCommand } from "@gridplay/commands";
import { messageOf } from "@gridplay/host";
import { showHandover } from "../friends/links.ts";
import { showHelp, showHighScores, showStats } from "../popups.ts";
import { HOME, navigate } from "../routes.ts";
import { download, openReview } from "./actions.ts";
import { isPlay, type Session } from "./session.ts";

/** What is said in one game's command box. A MyScrabble move can take several lines. */
export class Conversation {
  readonly #session: Session;
  readonly #say: (text: string, version?: number) => void;
  /** The lines of a move that is not yet whole, and the version at which they were typed. */
  #answers: string[] = [];
  #askedAt = 0;
  #patternNames: string[] = [];
  #offeredFor: string | undefined;
  #running: Promise<void> = Promise.resolve();

  constructor(session: Session, say: (text: string, version?: number) => void) {
    this.#session = session;
    this.#say = say;
  }

  /** Fetches what completion needs, since a key press cannot wait for it. */
  async prepare(): Promise<void> {
    this.#patternNames = (await this.#session.host.patterns()).map(({ name }) => name);
  }

  /** The line after Tab; undefined if Tab has nothing more to offer. */
  complete(typed: string): string | undefined {
    if (typed.trim() === "" || typed === this.#offeredFor) return undefined;
    const { line, candidates } = completeLine(typed, this.#session.game.view, this.#patternNames);
    if (line === typed && candidates.length < 2) return undefined;
    this.#offeredFor = line;
    this.#say(candidates.length > 1 ? candidates.join("  ") : "");
    return line;
  }

  /** Drops a question that is open, and clears the answer. */
  abandon(): void {
    this.#answers = [];
    this.#say("");
  }

  /** Takes a line. Lines that are typed ahead wait for the ones before them. */
  hear(line: string): Promise<void> {
    this.#offeredFor = undefined;
    this.#running = this.#running
      .then(() => this.#read(line))
      .then((whole) => (whole === undefined ? undefined : this.#run(whole)))
      .catch((error: unknown) => this.#say(messageOf(error)));
    return this.#running;
  }

  /** The whole command that this line completes; undefined if it leads to another question. */
  async #read(line: string): Promise<string | undefined> {
    const { version, view } = await this.#session.ask(async (game) => game);
    this.#answers = version === this.#askedAt ? [...this.#answers, line] : [line];
    this.#askedAt = version;
    // The questions are asked again from the first, until one comes that has no answer yet.
    const unused = [...this.#answers];
    const whole = await readLine(view, async ({ prompt, refusal }) => {
      if (unused.length === 0) this.#say(`${refusal ?? ""}\n${prompt}:`.trimStart());
      return unused.shift();
    });
    if (whole !== undefined) this.#answers = [];
    return whole;
  }

  async #run(line: string): Promise<void> {
    const session = this.#session;
    const reply = await session.ask((game) => runCommand(session.host, game, line, game.version));
    if (reply.game.id !== session.game.id)
      return navigate({ screen: "game", place: session.place, id: reply.game.id });
    // The text would give away the shots that the boards are about to show one by one.
    const isShownElsewhere =
      reply.events.some((event) => isPlay(event) || event.type === "ended") || reply.show !== undefined;
    this.#say(isShownElsewhere ? "" : reply.text, reply.game.version);
    await session.show({ ...reply.game, events: reply.events });
    await this.#act(reply);
    await this.prepare();
  }

  async #act({ show, text }: Reply): Promise<void> {
    const { view } = this.#session.game;
    switch (show?.kind) {
      case "help":
        return show.topic === undefined ? showHelp(view.game) : this.#say(text);
      case "stats":
        return showStats(show.stats);
      case "highscores":
        return showHighScores(view, show.by);
      case "hint":
        return this.#session.showHint(show.hint);
      case "review":
        return openReview(this.#session);
      case "export":
        return download(show.record);
      case "handover":
        return showHandover(show.code);
      case "exit":
        return navigate(HOME);
    }
  }
}
