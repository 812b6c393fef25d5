import type { Glossary } from "@gridplay/client";
import {
  blockWidth,
  drawBoard,
  drawSquares,
  hang,
  type Line,
  type ParStep,
  span,
  wordsOfPar,
  wrap,
} from "@gridplay/commands";
import { drawMeanings } from "../messages.ts";
import { type App, Screen } from "../widgets/app.ts";
import type { Footer } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { Panel, type Size } from "../widgets/panel.ts";
import type { Extras } from "../widgets/terminal.ts";
import { stepBy } from "./review.ts";

const WIDEST = 100;
const GUTTER = 3;

/** Par's line through a word puzzle, one letter at a time, with the meanings of its words. */
export class ParScreen extends Screen {
  readonly #steps: readonly ParStep[];
  readonly #glossary: Glossary;
  readonly #board = new Panel(this.panel);
  readonly #facts = new Panel(this.panel, { right: 0 });
  #index = 0;

  constructor(app: App, steps: readonly ParStep[], glossary: Glossary) {
    super(app);
    this.#steps = steps;
    this.#glossary = glossary;
  }

  update(size: Size): Extras | undefined {
    const step = this.#steps[this.#index];
    const { glyphs } = this.app;
    const board = [false, true]
      .map((compact) => drawBoard(drawSquares(step?.board ?? [], step && [step.play]), { glyphs, compact }))
      .find(({ length }) => length <= size.height);
    if (step === undefined || board === undefined) return undefined;
    const [width, left] = [Math.min(size.width, WIDEST), blockWidth(board) + GUTTER];
    // The longest step sets the height, so that the board keeps its place.
    const facts = this.#steps.map((each) => this.#drawFacts(each, width - left));
    const tallest = Math.max(board.length, ...facts.map(({ length }) => length));
    this.panel.place({ width, height: Math.min(size.height, tallest) });
    this.#board.show(board);
    this.#facts.place({ left }).show(facts[this.#index] ?? []);
    return {};
  }

  keys(): Footer {
    return { leftOrRight: "step", escape: "back" };
  }

  handle({ key, text, isRepeat }: Input): void {
    const goesOn = key === "click" || (key === "enter" && !isRepeat);
    if (key === "escape" || text === "q") this.close();
    else this.#index = stepBy(goesOn ? "right" : key, this.#index, this.#steps.length);
  }

  /** The step, its words' meanings, and below them the steps so far. */
  #drawFacts(step: ParStep, width: number): Line[] {
    const steps = this.#steps;
    const meanings = drawMeanings(this.#glossary.known(wordsOfPar([step])));
    const earlier = steps.slice(0, step.number - 1);
    return [
      [span(`Par's line, step ${step.number} of ${steps.length}`, "title")],
      [...step.rack].flatMap((letter) => [span(` ${letter} `, "tile"), span(" ")]),
      [],
      ...wrap([span(step.text, "title")], width),
      [span(`${step.total} of ${steps.at(-1)?.total} points`)],
      ...meanings.flatMap((line) => wrap(line, width)),
      [],
      ...earlier.flatMap(({ number, text }) => hang(span(`${number}. `, "dim"), [span(text, "dim")], width)),
    ];
  }
}
