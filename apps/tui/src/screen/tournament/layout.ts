import { describePlace, describeStage, describeTournament, THIS_MACHINE_ONLY } from "@gridplay/client";
import { blockWidth, type Line, type Span, sideBySide, span, wrap } from "@gridplay/commands";
import { isThisMachineOnly, type Tournament } from "@gridplay/protocol";
import { drawQr } from "../../qr.ts";
import { drawEntrants, drawResults } from "../../tournament/draw.ts";
import { drawButtons } from "../../widgets/buttons.ts";
import { CENTRED, Panel, type Size } from "../../widgets/panel.ts";
import { ScrollingText } from "../../widgets/scrolling-text.ts";

const LARGEST: Size = { width: 120, height: 44 };
const GUTTER = 3;
const LEAST_BESIDE_QR = 30;

/** All that a tournament's screen shows. */
export interface TournamentPicture {
  readonly tournament: Tournament;
  readonly link: string;
  /** The answer to the last command, or what is wrong. It takes the place of what the user is told otherwise. */
  readonly message: Span | undefined;
  readonly buttons: readonly string[];
  readonly chosen: number;
}

function drawHeading(tournament: Tournament, width: number): Line[] {
  return [
    ...wrap([span(describeStage(tournament), tournament.phase === "ended" ? "good" : "title")], width),
    ...wrap([span(describeTournament(tournament), "dim")], width),
    [],
  ];
}

/** The elements of a tournament's screen: its name, a body that scrolls, a message, and the buttons last. */
export class TournamentLayout {
  readonly panel: Panel;
  readonly body: ScrollingText;
  readonly #title: Panel;
  readonly #rule: Panel;
  readonly #foot: Panel;

  constructor(parent: Panel) {
    this.panel = new Panel(parent, CENTRED);
    this.#title = this.panel.addRule({ top: 0 });
    this.body = new ScrollingText(this.panel, { top: 1 });
    this.#rule = this.panel.addRule();
    this.#foot = new Panel(this.panel, { bottom: 0 });
  }

  update({ tournament, link, message, buttons, chosen }: TournamentPicture, size: Size): void {
    const width = Math.min(size.width, LARGEST.width);
    const isWaiting = tournament.phase === "waiting";
    const foot = [
      ...(isWaiting ? wrap([span(link, "code")], width) : []),
      ...wrap([message ?? span(describePlace(tournament), "title")], width),
      ...drawButtons(buttons, chosen, width, 1),
    ];
    const room = Math.min(size.height, LARGEST.height) - foot.length - 2;
    const lines = isWaiting
      ? this.#drawWaiting(tournament, link, { width: width - 1, height: room })
      : [
          ...drawHeading(tournament, width - 1),
          ...(tournament.round > 0 ? drawResults(tournament, width - 1) : []),
        ];
    const rows = Math.min(lines.length, room);
    this.panel.place({ width, height: rows + foot.length + 2 });
    this.#title.setLabel([span(tournament.name, "title")]);
    this.body.show(lines, rows);
    this.#rule.place({ top: rows + 1 });
    this.#foot.place({ height: foot.length }).show(foot);
  }

  /** The QR code, and beside it who has joined. */
  #drawWaiting(tournament: Tournament, link: string, { width, height }: Size): Line[] {
    const drawPlayers = (room: number): Line[] => [
      ...drawHeading(tournament, room),
      ...(isThisMachineOnly(link) ? [...wrap([span(THIS_MACHINE_ONLY, "notice")], room), []] : []),
      ...drawEntrants(tournament, room),
    ];
    const qr = drawQr(link, this.panel.look, height);
    const beside = width - blockWidth(qr) - GUTTER;
    if (qr.length === 0 || beside < LEAST_BESIDE_QR) return drawPlayers(width);
    return sideBySide([qr, [[], ...drawPlayers(beside)]], GUTTER);
  }
}
