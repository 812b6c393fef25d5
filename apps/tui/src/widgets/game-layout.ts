import type { Glossary } from "@gridplay/client";
import { blockWidth, flow, type Ink, type Line, plainText, span, widthOf, wrap } from "@gridplay/commands";
import type { Picture } from "../game-ui.ts";
import { drawMeanings } from "../messages.ts";
import type { Input } from "./input.ts";
import { Panel, type Size } from "./panel.ts";

const MOST_ENTRIES = 500;
const MEANING_WAIT_MS = 10_000;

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

/** What has happened and been said, the latest last. It can be scrolled back, until something new comes. */
export class Log {
  readonly panel: Panel;
  /** Lines that stand last for as long as they are set. */
  footnote: readonly Line[] = [];
  #entries: readonly (readonly Line[])[] = [];
  /** What the panel was last filled from, since wrapping every entry at every key would be slow. */
  #shown = { entries: this.#entries, rest: "" };

  constructor(parent: Panel) {
    this.panel = new Panel(parent, { ...parent.scrolling, right: 0, bottom: 1 });
  }

  /** Its room for text, beside the scroll bar. */
  get #room(): Size {
    return { width: Number(this.panel.element.width) - 1, height: Number(this.panel.element.height) };
  }

  add(text: string, ink?: Ink): void {
    const lines = text.split("\n").map((line) => [span(line, ink)]);
    this.#entries = [...this.#entries, lines].slice(-MOST_ENTRIES);
  }

  /** Adds the meanings of words. Their place is kept until they come, so that they stand below what they belong to. */
  async explain(words: readonly string[], glossary: Glossary): Promise<void> {
    if (words.length === 0) return;
    const place: Line[] = [];
    this.#entries = [...this.#entries, place];
    const lines = drawMeanings(await glossary.within(MEANING_WAIT_MS, words));
    this.#entries = this.#entries.map((entry) => (entry === place ? lines : entry));
  }

  clear(): void {
    this.#entries = [];
  }

  /** Whether a text would be in view whole. */
  canShow(text: string): boolean {
    const { width, height } = this.#room;
    return text.split("\n").flatMap((line) => wrap([span(line)], width)).length <= height;
  }

  update(): void {
    const [entries, { width, height }] = [this.#entries, this.#room];
    const rest = `${width} ${height} ${plainText(this.footnote)}`;
    if (entries === this.#shown.entries && rest === this.#shown.rest) return;
    this.#shown = { entries, rest };
    const lines = [...entries.flat(), ...this.footnote].flatMap((entry) => wrap(entry, width));
    this.panel.show(lines).element.scroll(lines.length);
  }

  /** Scrolls, if that is what the input asks for. */
  handle({ key }: Input): boolean {
    const { height } = this.#room;
    const by = { pageup: -height, pagedown: height, wheelup: -1, wheeldown: 1 }[key];
    if (by !== undefined) this.panel.element.scroll(by);
    return by !== undefined;
  }
}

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

  constructor(panel: Panel) {
    this.#panel = panel;
    this.#boards = new Panel(panel);
    this.#leftAndRight = [{ left: 0 }, { right: 0 }].map((side) => new Panel(this.#boards, side));
    this.#facts = new Panel(panel);
    this.#rule = panel.addRule({ right: 0 });
    this.#title = panel.addRule({ right: 0 });
    this.log = new Log(panel);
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

  #placeBeside({ boards, facts = [], legend, title, shortTitle, status, remark }: Plan, room: Size): boolean {
    const left = boards.width + GUTTER;
    const width = Math.min(room.width - left, SIDE_WIDTH.most);
    if (boards.height > room.height || width < Math.max(SIDE_WIDTH.least, blockWidth(facts))) return false;
    const above = [...facts, ...legend.flatMap((group) => [[], ...flow(group, width, 2)])];
    const lines = [...above, [], ...wrap(withRemark(status, remark), width)];
    const top = lines.length + 1;
    const height = Math.min(room.height, Math.max(boards.height, top + LOG_LINES.most));
    if (height - top < LOG_LINES.least) return false;
    this.#panel.place({ width: left + width, height: height + 1 });
    this.#boards.place({ left: 0 });
    const fits = widthOf(title) <= this.#title.place({ left, top: 0 }).labelRoom;
    this.#title.setLabel([span(fits ? title : shortTitle || title, "title")]);
    this.#facts.place({ left, top: 1, width, height: lines.length }).show(lines);
    this.#rule.place({ left, top: above.length + 1 }).setLabel([]);
    this.log.panel.place({ left, top });
    return true;
  }
}
