import type { Learned } from "@gridplay/core";
import { type BattleshipSettings, labelsOf } from "@gridplay/core";
import { commandOf } from "../command.ts";
import { say } from "../reply.ts";
import { ASCII, type Glyphs } from "../text/glyphs.ts";
import { drawGrid } from "../text/grid.ts";
import { blockWidth, type Ink, type Line, plainText, sideBySide, span, wrap } from "../text/line.ts";
import { describeHeat, heatLevels } from "./learned.ts";

const HEATS: readonly Ink[] = ["heat0", "heat1", "heat2", "heat3", "heat4"];
const GAP = 2;
const NARROWEST_TEXT = 24;

/** What `nemesis` has learned: its heat map, with its sentences beside it if they fit, and else below. */
export function drawLearned(
  learned: Learned,
  { letters }: Pick<BattleshipSettings, "letters">,
  glyphs: Glyphs,
  width = 76,
): Line[] {
  const textIn = (room: number): Line[] => [
    ...learned.sentences.flatMap((sentence) => [...wrap([span(sentence)], room), []]),
    ...wrap([span(describeHeat(learned), "dim")], room),
  ];
  if (learned.games === 0) return wrap([span(describeHeat(learned))], width);
  const levels = heatLevels(learned, HEATS.length);
  const cells = learned.heat.flat().map((chance, cell) =>
    span(
      String(Math.round(chance * 100))
        .padStart(2)
        .padEnd(3),
      HEATS[levels[cell] ?? 0],
    ),
  );
  const labels = labelsOf({ size: learned.heat.length, letters });
  const map = drawGrid({ ...labels, cells, frame: "seaFrame" }, { glyphs, compact: true });
  const room = width - blockWidth(map) - GAP;
  return room >= NARROWEST_TEXT ? sideBySide([map, textIn(room)], GAP) : [...map, ...textIn(width)];
}

export const memory = commandOf("battleship", {
  name: "memory",
  usage: "memory",
  summary: "Shows what nemesis has learned of you.",
  details:
    "It learns from each battle that you end against the computer or a friend, unless the game had a seed.",
  async run({ host, game }) {
    const { letters } = game.view.settings;
    const learned = await host.learned(letters);
    return say(game, plainText(drawLearned(learned, { letters }, ASCII)), {
      kind: "memory",
      learned,
      letters,
    });
  },
});

export const forget = commandOf("battleship", {
  name: "forget",
  usage: "forget",
  summary: "Wipes what nemesis has learned of you.",
  details: "Your games and high scores stay. It learns only from the games that end after this.",
  async run({ host, game }) {
    await host.forget();
    return say(game, "Nemesis has forgotten all that it learned of you.");
  },
});
