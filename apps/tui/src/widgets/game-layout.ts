import { blockWidth, flow, type Line, span, widthOf, wrap } from "@gridplay/commands";
import type { Picture } from "../game-ui.ts";
import { Log } from "./log.ts";
import { Panel, type Size } from "./panel.ts";

const LOG_LINES = { least: 3, most: 12 };
const SIDE_WIDTH = { least: 28, most: 52 };
const LEAST_WIDTH = 80;
const GUTTER = 2;
const BETWEEN_BOARDS = 4;

/** The words around a picture. */
interface Captions {
  readonly title: string;
  /** What stands for the title where that is too long. */
  readonly shortTitle?: string;
  readonly status: Line;
  /** It follows the status, if there is room. */
  readonly remark?: string | undefined;
}

type Plan = Omit<Picture, "boards"> & Captions & { readonly boards: Size };

function withRemark(status: Line, remark: string | undefined): Line {
  return remark === undefined ? status : [...status, span(` ${remark}`, "dim")];
}

/** The elements of a game's screen: the log lies below the boards or beside them, and the command box last. */
export class GameLayout {
  readonly log: Log;
  readonly commandBox: Panel;
  readonly #panel: Panel;
  readonly #boards: Panel;
  readonly #leftAndRight: readonly Panel[];
  /** The legend, and beside a lone board also the fleet or the scores, and the status. */
  readonly #facts: Panel;
  readonly #title: Panel;
  readonly #rule: Panel;
  readonly #notes: Panel;

  constructor(panel: Panel) {
    this.#panel = panel;
    this.#boards = new Panel(panel);
    this.#leftAndRight = [{ left: 0 }, { right: 0 }].map((side) => new Panel(this.#boards, side));
    this.#facts = new Panel(panel);
    this.#rule = panel.addRule({ right: 0 });
    this.#title = panel.addRule({ right: 0 });
    this.log = new Log(panel);
    this.#notes = new Panel(panel, { bottom: 1 }).place(undefined);
    this.commandBox = new Panel(panel, { bottom: 0, height: 1 });
  }

  /** Shows the first of the pictures that fits, and says whether any did. */
  update(pictures: Iterable<Picture>, captions: Captions, { width, height }: Size): boolean {
    const room = { width, height: height - 1 };
    for (const picture of pictures) {
      const widths = picture.boards.map(blockWidth);
      const boards = {
        width: widths.reduce((sum, next) => sum + BETWEEN_BOARDS + next),
        height: Math.max(...picture.boards.map(({ length }) => length)),
      };
      const plan = { ...picture, ...captions, boards };
      if (!this.#placeBelow(plan, room) && !this.#placeBeside(plan, room)) continue;
      this.#boards.place(boards);
      for (const [index, panel] of this.#leftAndRight.entries())
        panel.place({ width: widths[index] ?? 0 }).show(picture.boards[index] ?? []);
      this.log.update();
      return true;
    }
    return false;
  }

  #placeBelow({ boards, facts, legend, needsLongLog, title, status, remark }: Plan, room: Size): boolean {
    if (facts !== undefined || boards.width > room.width) return false;
    const width = Math.min(room.width, Math.max(boards.width, LEAST_WIDTH));
    const key = legend.flatMap((group) => flow(group, width, 2));
    const spare = room.height - boards.height - key.length - 1;
    if (spare < (needsLongLog ? 2 : 1) * LOG_LINES.least) return false;
    const air = spare > 2 * LOG_LINES.least ? 1 : 0;
    const top = boards.height + air + key.length;
    this.#panel.place({ width, height: top + Math.min(spare - air, LOG_LINES.most) + 2 });
    this.#boards.place({ left: "center" });
    this.#facts
      .place({ left: "center", top: top - key.length, width: blockWidth(key), height: key.length })
      .show(key);
    const full = withRemark(status, remark);
    const label = widthOf(full) <= this.#rule.place({ left: 0, top }).labelRoom ? full : status;
    this.#rule.setLabel(label);
    const left = width - widthOf(title) - 5;
    this.#title.place(left < widthOf(label) + 4 ? undefined : { left, top }).setLabel([span(title, "dim")]);
    this.log.panel.place({ left: 0, top: top + 1 });
    return true;
  }

  #placeBeside(plan: Plan, room: Size): boolean {
    const { boards, facts = [], legend, notes = [], title, shortTitle, status, remark } = plan;
    const left = boards.width + GUTTER;
    const width = Math.min(room.width - left, SIDE_WIDTH.most);
    if (width < Math.max(SIDE_WIDTH.least, blockWidth(facts))) return false;
    const above = [...facts, ...legend.flatMap((group) => [[], ...flow(group, width, 2)])];
    // The title, a rule and one line of status. A longer status takes its rows from the log, so that nothing moves.
    const top = above.length + 3;
    const least = Math.max(boards.height, top + LOG_LINES.least);
    if (least + notes.length > room.height) return false;
    const height = Math.min(room.height, Math.max(boards.height, top + LOG_LINES.most) + notes.length);
    const below = notes.flatMap((note) => wrap(note, left + width)).slice(0, height - boards.height);
    const lines = [...above, [], ...wrap(withRemark(status, remark), width)].slice(
      0,
      height - below.length - 2,
    );
    this.#panel.place({ width: left + width, height: height + 1 });
    this.#boards.place({ left: 0 });
    const fits = widthOf(title) <= this.#title.place({ left, top: 0 }).labelRoom;
    this.#title.setLabel([span(fits ? title : shortTitle || title, "title")]);
    this.#facts.place({ left, top: 1, width, height: lines.length }).show(lines);
    this.#rule.place({ left, top: above.length + 1 }).setLabel([]);
    this.#notes.place(below.length > 0 ? { height: below.length } : undefined).show(below);
    this.log.panel.place({ left, top: lines.length + 1, bottom: below.length + 1 });
    return true;
  }
}
