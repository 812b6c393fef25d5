import {
  describeGame,
  describeTurn,
  describeUpdate,
  drawGame,
  drawHighScores,
  drawReview,
  drawStats,
  type Reply,
  readLine,
  runCommand,
} from "@gridplay/commands";
import {
  type Follower,
  followGame,
  type Game,
  type GameReview,
  type Hint,
  hasCode,
  type ReviewProgress,
  type Update,
  unseenEvents,
} from "@gridplay/host";
import {
  describeError,
  exportGame,
  handoverOf,
  invitationOf,
  MOVED_ON,
  NOT_CONFIRMED,
  type SharedLink,
} from "../errands.ts";
import type { Sitting } from "../lobby.ts";
import type { Teletype } from "./teletype.ts";

const PROGRESS_STEPS = 4;

/** Prints a review, and a few lines of progress while it is made. */
export async function printReview(
  teletype: Teletype,
  review: (onProgress: ReviewProgress) => Promise<GameReview>,
): Promise<void> {
  const stepOf = (done: number, total: number): number => Math.floor((done * PROGRESS_STEPS) / total);
  const finished = await review((done, total) => {
    if (stepOf(done, total) > stepOf(done - 1, total)) teletype.say(`Judged ${done} of ${total} moves.`);
  });
  teletype.draw(drawReview(finished, teletype.glyphs));
}

/** One sitting in line mode, from its first board to `exit` or the end of the input. */
export class LineGame {
  readonly #teletype: Teletype;
  readonly #told = new Set<string>();
  #sitting: Sitting;
  #following = new AbortController();
  /** What has come from elsewhere, and waits for a pause between two lines to be told. */
  #news: (() => Promise<void> | void)[] = [];
  #wake = (): void => {};
  #isOver = false;

  constructor(teletype: Teletype, sitting: Sitting) {
    this.#teletype = teletype;
    this.#sitting = sitting;
  }

  /** `firstLine` is run in place of showing the game as it stands. */
  async play(firstLine?: string): Promise<void> {
    this.#follow();
    try {
      if (firstLine === undefined) {
        this.#teletype.say(
          `${describeGame(this.#sitting.game.view).title}. Type help for the guide, or exit to leave.`,
        );
        this.#show();
      } else await this.#run(firstLine);
      while (!this.#isOver) await this.#takeTurn();
    } finally {
      this.#following.abort();
    }
  }

  async #takeTurn(): Promise<void> {
    const woken = new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
    const tell = this.#news.shift();
    if (tell !== undefined) return tell();
    const line = await readLine(this.#sitting.game.view, async ({ prompt, refusal }) => {
      this.#teletype.say(refusal ?? "");
      const answer = await this.#teletype.ask(prompt, woken);
      if (answer === undefined) this.#isOver = true;
      return answer ?? undefined;
    });
    if (line !== undefined) await this.#run(line);
  }

  async #run(line: string): Promise<void> {
    const { host, game } = this.#sitting;
    try {
      await this.#answer(await runCommand(host, game, line, game.version));
    } catch (error) {
      this.#teletype.say(hasCode(error, "stale-version") ? MOVED_ON : describeError(error));
      if (hasCode(error, "unavailable")) this.#teletype.say(NOT_CONFIRMED);
      if (hasCode(error, "stale-version"))
        await this.#catchUp(await host.events(game.id, { after: game.version }));
    }
  }

  async #answer({ game, events, text, show }: Reply): Promise<void> {
    const teletype = this.#teletype;
    const isNewGame = game.id !== this.#sitting.game.id;
    this.#adopt(game);
    if (show?.kind === "stats") return teletype.draw(drawStats(show.stats, teletype.glyphs));
    if (show?.kind === "highscores") return teletype.draw(drawHighScores(show.tables, show.by));
    if (show?.kind === "export") return teletype.say(await exportGame(show));
    if (show?.kind === "handover") return this.#share(handoverOf(this.#sitting, show.code));
    teletype.say(text);
    if (show?.kind === "review")
      await printReview(teletype, (onProgress) => this.#sitting.host.review(game.id, onProgress));
    if (show?.kind === "hint") this.#show(show.hint);
    if (show?.kind === "exit") this.#isOver = true;
    if (isNewGame || events.length > 0) this.#show(undefined, text);
  }

  #adopt(game: Game): void {
    const isNewGame = game.id !== this.#sitting.game.id;
    this.#sitting = { ...this.#sitting, game };
    if (isNewGame) this.#follow();
  }

  #follow(): void {
    this.#following.abort();
    this.#following = new AbortController();
    this.#news = [];
    const hear = (tell: () => Promise<void> | void): void => {
      this.#news.push(tell);
      this.#wake();
    };
    const { host, game } = this.#sitting;
    const follower: Follower = {
      onUpdate: (update) => {
        // One's own moves are told by their replies.
        if (update.version > this.#sitting.game.version) hear(() => this.#catchUp(update));
      },
      onConnection: (trouble) =>
        hear(() => this.#teletype.say(trouble ? `${trouble.message} Trying again.` : "Connected again.")),
      onLost: (error) =>
        hear(() => {
          this.#teletype.say(describeError(error));
          this.#isOver = true;
        }),
    };
    void followGame(host, game, follower, this.#following.signal);
  }

  async #catchUp(update: Update): Promise<void> {
    const events = unseenEvents(update, this.#sitting.game.version);
    if (events.length === 0) return;
    const text = describeUpdate({ ...update, events });
    const sequel = update.view.rematch.id;
    this.#adopt(sequel === null ? update : await this.#sitting.host.open(sequel).catch(() => update));
    this.#teletype.say(text);
    if (text !== "" || sequel !== null) this.#show(undefined, text);
  }

  /** Draws the boards, and says whose turn it is unless that has just been said. */
  #show(hint?: Hint, said = ""): void {
    const teletype = this.#teletype;
    const { view, notices = [] } = this.#sitting.game;
    teletype.draw([[], ...drawGame(view, { glyphs: teletype.glyphs, width: teletype.width, hint }), []]);
    for (const { message } of notices) {
      if (!this.#told.has(message)) teletype.say(message);
      this.#told.add(message);
    }
    const invitation = invitationOf(this.#sitting);
    if (invitation !== undefined) this.#share(invitation);
    const turn = describeTurn(view);
    if (!said.includes(turn)) teletype.say(turn);
    if (view.phase === "ended")
      teletype.say("Type rematch to play again, review to go through the game, or exit.");
  }

  #share({ advice, link }: SharedLink): void {
    this.#teletype.say(`${advice}\n${link}`);
  }
}
