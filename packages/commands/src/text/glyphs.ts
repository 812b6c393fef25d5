/** The characters that pictures are drawn with. */
export interface Glyphs {
  /** The left end, the crossing and the right end of the top, a middle and the bottom rule of a grid. */
  readonly top: string;
  readonly middle: string;
  readonly bottom: string;
  readonly across: string;
  readonly down: string;
  readonly dot: string;
  readonly land: string;
  readonly bar: string;
  readonly track: string;
  /** The tops of a chart's columns, from empty to full. */
  readonly eighths: string;
}

/** Real box characters. */
export const UNICODE: Glyphs = {
  top: "┌┬┐",
  middle: "├┼┤",
  bottom: "└┴┘",
  across: "─",
  down: "│",
  dot: "·",
  land: "▒",
  bar: "█",
  track: "░",
  eighths: " ▁▂▃▄▅▆▇█",
};

/** For a terminal without UTF-8. */
export const ASCII: Glyphs = {
  top: "+++",
  middle: "+++",
  bottom: "+++",
  across: "-",
  down: "|",
  dot: ".",
  land: "^",
  bar: "#",
  track: ":",
  eighths: " ___==###",
};
