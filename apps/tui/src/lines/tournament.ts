import {
  describePlace,
  describeStage,
  describeTournament,
  TournamentSession,
  tournamentActions,
} from "@gridplay/client";
import { span, table } from "@gridplay/commands";
import { foldWidth } from "@gridplay/core";
import { HostError, MAX_PLAYERS, whyTooLate } from "@gridplay/protocol";
import type { ToTournament } from "../destinations.ts";
import { splitCommand } from "../messages.ts";
import { drawQr } from "../qr.ts";
import { choose, commandNamed, commandsNow, DELETED } from "../tournament/commands.ts";
import { describeChanges, drawPlayers } from "../tournament/text.ts";
import type { LineConsole } from "./console.ts";
import { Dialogue } from "./dialogue.ts";
import { LineWatch } from "./watch.ts";

const USUAL_WIDTH = 80;

/** The commands that only line mode needs, by their usage. */
const OWN_COMMANDS = {
  standings: "show how it stands",
  "wait [PLAYERS]": "read no more until your next game or the end, or until so many have joined",
  qr: "show the link as a QR code",
  help: "list these commands",
  exit: "stop following it; you stay in it",
};

/** A tournament in line mode, until the player's next game. */
export class LineTournament extends Dialogue<TournamentSession> {
  protected readonly prompt = "Tournament";
  readonly #asksName: boolean;

  constructor(io: LineConsole, to: ToTournament) {
    super(io, new TournamentSession(to.client, to.tournament));
    this.#asksName = to.asksName;
  }

  /** Does one line, which was typed in a game. */
  async obeyOnce(line: string): Promise<void> {
    await this.obey(line).finally(() => this.session.close());
  }

  protected async greet(): Promise<void> {
    const { io, session } = this;
    io.places.inView = () => session.tournament.code;
    io.say(
      `${session.tournament.name}: ${describeTournament(session.tournament)}. Type help for the commands, or exit.`,
    );
    while (this.#asksName && !session.tournament.you?.name && !whyTooLate(session.tournament)) {
      const name = (await io.ask("Your name, or nothing to watch only"))?.trim();
      if (!name) break;
      await this.obey(`join ${name}`).catch(io.sayError);
    }
    if (session.tournament.phase === "waiting" && !session.tournament.you?.name) io.share(session.link);
    this.show();
    let told = session.tournament;
    const follow = (): void => {
      const { tournament, client } = session;
      // A new round or the end comes with the standings.
      this.isStale ||= tournament.round !== told.round || tournament.phase !== told.phase;
      const [place, id] = [describePlace(tournament), tournament.game];
      const news = [
        ...describeChanges(told, tournament),
        ...(this.isStale || place === describePlace(told) ? [] : [place]),
      ];
      told = tournament;
      if (news.length > 0 || this.isStale) this.hear(...news);
      // The overview would do it a moment later, and by then a script's next line would have come here.
      if (id && io.places.overview.visit(id)) io.leaveFor({ kind: "game", server: client.server, id });
    };
    session.subscribe({ onChange: follow });
    follow();
  }

  protected show(): void {
    const [io, { tournament }] = [this.io, this.session];
    const players = drawPlayers(tournament, io.width ?? USUAL_WIDTH);
    io.draw([[span(describeStage(tournament), "title")], ...players, [span(describePlace(tournament))]]);
    if (tournamentActions(this.session).comeBack) io.say("Type back to play again.");
  }

  protected override onLost(error: HostError): never {
    throw error;
  }

  protected async obey(line: string): Promise<void> {
    const { io, session } = this;
    const { word, argument } = splitCommand(line);
    const commands = commandsNow(session, io.places);
    if (word === "" || word === "standings") return this.show();
    if (word === "wait") return this.#wait(foldWidth(argument));
    if (word === "exit") return this.leave();
    if (word === "qr") {
      const code = drawQr(session.link.link, io.look);
      return code.length > 0
        ? io.draw(code)
        : io.say("A QR code needs a terminal with UTF-8. Type link instead.");
    }
    if (word === "help") {
      const all = [
        ...commands.map(({ usage, summary }) => [usage, summary] as const),
        ...Object.entries(OWN_COMMANDS),
      ];
      return io.draw(table(all.map(([usage, summary]) => [[span(usage, "code")], [span(summary)]])));
    }
    const { confirm, run } = choose(commandNamed(commands, word, Object.keys(OWN_COMMANDS)), argument);
    const outcome = (await io.confirm(confirm)) ? await run("") : undefined;
    if (outcome === DELETED) this.leave();
    if (typeof outcome !== "object") return io.say(outcome);
    if ("link" in outcome) return io.share(outcome);
    await new LineWatch(io, outcome).run();
    if (!io.leavingFor) io.say("Back at the tournament.");
  }

  #wait(argument: string): void {
    const { session } = this;
    if (!/^\d*$/.test(argument) || Number(argument) > MAX_PLAYERS)
      throw new HostError(
        "bad-command",
        `Type wait by itself, or with a number of players up to ${MAX_PLAYERS}.`,
      );
    const players = argument === "" ? Infinity : Number(argument);
    this.waitsFor = () =>
      session.tournament.phase === "ended" || session.tournament.standings.length >= players;
  }
}
