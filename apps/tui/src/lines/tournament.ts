import type { Glossary } from "@gridplay/client";
import { describePlace, describeStage, describeTournament, type TournamentSession } from "@gridplay/client";
import { span, table } from "@gridplay/commands";
import { foldWidth } from "@gridplay/core";
import { HostError, MAX_PLAYERS, type Tournament, tournamentLink } from "@gridplay/protocol";
import { describeConnection, describeError, splitCommand } from "../messages.ts";
import { drawQr } from "../qr.ts";
import type { Action } from "../tournament/commands.ts";
import { drawEntrants, drawResults, titleOfRound } from "../tournament/draw.ts";
import { describeChanges } from "../tournament/news.ts";
import { followTournament, type OpenTournament } from "../tournament/open.ts";
import { actionOf, commandNamed, commandsNow, isForTournament, usageOf } from "../tournament/typed.ts";
import { LineGame } from "./game.ts";
import type { LineConsole } from "./line-console.ts";
import { LineWatch } from "./watch.ts";

const USUAL_WIDTH = 80;

/** The commands that only line mode needs. */
const OWN_COMMANDS = [
  { word: "standings", summary: "show how it stands" },
  {
    word: "wait",
    parameters: "[PLAYERS]",
    summary: "read no more until your next game or the end, or until so many have joined",
  },
  { word: "qr", summary: "show the link as a QR code" },
  { word: "help", summary: "list these commands" },
  { word: "exit", summary: "stop following it; you stay in it" },
] as const;

/** A tournament in line mode, with each of the player's games in its turn. */
export class LineTournament {
  readonly #io: LineConsole;
  readonly #open: OpenTournament;
  readonly #glossary: Glossary;
  readonly #session: TournamentSession;
  /** The tournament as the user last heard of it. */
  #told: Tournament;
  #hadTrouble = false;
  #playedGame: string | undefined;
  /** While `wait` is at work: what it waits for. */
  #isReached: (() => boolean) | undefined;
  #isOver = false;

  constructor(io: LineConsole, open: OpenTournament, glossary: Glossary) {
    this.#io = io;
    this.#open = open;
    this.#glossary = glossary;
    this.#session = followTournament(open, 0);
    this.#told = open.tournament;
  }

  /** Follows it until `exit` or the end of the input. */
  async run(): Promise<void> {
    const [io, session] = [this.#io, this.#session];
    try {
      io.say(`${this.#told.name}: ${describeTournament(this.#told)}. Type help for the commands, or exit.`);
      if (this.#open.asksName) await this.#askName();
      if (this.#told.phase === "waiting" && !session.tournament.you?.name) await this.#obey("link");
      this.#printStandings();
      for (this.#tellNews(); !this.#isOver && !session.lost; this.#tellNews())
        await this.#takeTurn().catch((error: unknown) => io.say(describeError(error)));
      if (session.lost) throw session.lost;
    } finally {
      session.close();
    }
  }

  /** The id of a game that the player has yet to be taken to. */
  get #nextGame(): string | undefined {
    const { game, trouble } = this.#session;
    return game === null || game === this.#playedGame || trouble ? undefined : game;
  }

  async #takeTurn(): Promise<void> {
    const io = this.#io;
    const id = this.#nextGame;
    if (id !== undefined || this.#session.tournament.phase === "ended" || this.#isReached?.())
      this.#isReached = undefined;
    if (id !== undefined) return this.#play(id);
    const stop = this.#session.subscribe({ onChange: () => this.#isDue && io.wake() });
    const line = await (this.#isReached ? io.untilWoken() : io.askUnlessWoken("Tournament"));
    stop();
    if (line !== null) await this.#obey(line ?? "exit");
  }

  async #askName(): Promise<void> {
    while (!this.#session.tournament.you?.name && this.#session.tournament.phase === "waiting") {
      const name = (await this.#io.ask("Your name, or nothing to watch only"))?.trim();
      if (!name) return;
      await this.#obey(`join ${name}`).catch((error: unknown) => this.#io.say(describeError(error)));
    }
  }

  async #play(id: string): Promise<void> {
    const [io, { place }] = [this.#io, this.#open];
    const title = titleOfRound(this.#session.tournament);
    const claim = (line: string) => (isForTournament(line) ? () => this.#obey(line) : undefined);
    this.#playedGame = id;
    const game = await this.#session.openGame(place.host, id);
    io.bell.ringIfAway();
    const { hasExited } = await new LineGame(io, { ...place, game }, { title, pauseMs: 0, claim }).play();
    this.#isOver = hasExited;
  }

  async #obey(line: string): Promise<void> {
    const [io, { tournament, client }] = [this.#io, this.#session];
    const { word, argument } = splitCommand(line);
    switch (word) {
      case "":
      case "standings":
        return this.#printStandings();
      case "wait":
        return this.#wait(foldWidth(argument));
      case "qr": {
        const code = drawQr(tournamentLink(client.server, tournament), io.look);
        return code.length > 0
          ? io.draw(code)
          : io.say("A QR code needs a terminal with UTF-8. Type link instead.");
      }
      case "help": {
        const commands = [...commandsNow(tournament), ...OWN_COMMANDS];
        return io.draw(table(commands.map((each) => [[span(usageOf(each), "code")], [span(each.summary)]])));
      }
      case "exit":
        this.#isOver = true;
        return;
      default:
        return this.#do(
          actionOf(
            commandNamed(tournament, word, OWN_COMMANDS.map(usageOf)),
            this.#session,
            this.#open.spectator,
            argument,
          ),
        );
    }
  }

  #wait(argument: string): void {
    const players = argument === "" ? Infinity : Number(argument);
    if (argument !== "" && (!/^\d+$/.test(argument) || players > MAX_PLAYERS))
      throw new HostError(
        "bad-command",
        `Type wait by itself, or with a number of players up to ${MAX_PLAYERS}.`,
      );
    this.#isReached = () => this.#session.tournament.standings.length >= players;
  }

  async #do({ question, run }: Action): Promise<void> {
    const io = this.#io;
    if (question !== undefined && !(await io.confirm(question))) return;
    const outcome = await run();
    if (outcome === undefined) return;
    if ("note" in outcome) return io.say(outcome.note);
    if ("link" in outcome) return io.share(outcome.link);
    const isCalledAway = (): boolean => this.#nextGame !== undefined;
    const stop = this.#session.subscribe({ onChange: () => isCalledAway() && io.wake() });
    await LineWatch.run(io, outcome.watch, this.#glossary, isCalledAway).finally(stop);
    io.say("Back at the tournament.");
  }

  #printStandings(): void {
    const [io, { tournament }] = [this.#io, this.#session];
    const width = io.width ?? USUAL_WIDTH;
    const body = tournament.round === 0 ? drawEntrants(tournament, width) : drawResults(tournament, width);
    io.draw([[span(describeStage(tournament), "title")], ...body, [span(describePlace(tournament))]]);
    this.#told = tournament;
  }

  /** What has changed since the user last heard. A new round or the end comes with the standings. */
  get #news(): { readonly lines: readonly string[]; readonly isNewStage: boolean } {
    const [{ tournament, trouble }, told] = [this.#session, this.#told];
    const isNewStage = tournament.round !== told.round || tournament.phase !== told.phase;
    const place = describePlace(tournament);
    const lines = [
      ...(this.#hadTrouble === (trouble !== undefined) ? [] : [describeConnection(trouble)]),
      ...describeChanges(told, tournament),
      ...(isNewStage || place === describePlace(told) ? [] : [place]),
    ];
    return { lines, isNewStage };
  }

  get #isDue(): boolean {
    const { lines, isNewStage } = this.#news;
    return lines.length > 0 || isNewStage || this.#nextGame !== undefined || this.#session.lost !== undefined;
  }

  #tellNews(): void {
    const { lines, isNewStage } = this.#news;
    this.#io.say(lines.join("\n"));
    if (isNewStage) this.#printStandings();
    this.#told = this.#session.tournament;
    this.#hadTrouble = this.#session.trouble !== undefined;
  }
}
