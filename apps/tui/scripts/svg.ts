import type { IBufferCell, Terminal } from "@xterm/headless";

const CELL = { width: 9, height: 19 };
const MARGIN = 12;
const CUBE = [0, 95, 135, 175, 215, 255];

/** A terminal's own two colours. */
export interface Theme {
  readonly text: string;
  readonly background: string;
}

const DARK: Theme = { text: "#dcdfe4", background: "#14171c" };

/** A colour of the 256-colour palette, from 16 on. */
function colourOf(number: number): string {
  const grey = 8 + (number - 232) * 10;
  const channels = [36, 6, 1].map((step) =>
    number >= 232 ? grey : CUBE[Math.floor((number - 16) / step) % 6],
  );
  return `rgb(${channels.join(",")})`;
}

/** The arms of each box character: left, right, up, down. Drawn as lines, they join whatever the font. */
const ARMS: Readonly<Record<string, string>> = {
  "─": "lr",
  "│": "ud",
  "┌": "rd",
  "┐": "ld",
  "└": "ru",
  "┘": "lu",
  "├": "rud",
  "┤": "lud",
  "┬": "lrd",
  "┴": "lru",
  "┼": "lrud",
};

/** The shapes of a picture, gathered by colour so that the file stays small. */
class Shapes {
  readonly fills = new Map<string, string>();
  readonly strokes = new Map<string, string>();
  readonly texts: string[] = [];

  add(cell: IBufferCell, x: number, y: number, theme: Theme): void {
    const { width, height } = CELL;
    const colours = [
      cell.isFgDefault() ? theme.text : colourOf(cell.getFgColor()),
      cell.isBgDefault() ? theme.background : colourOf(cell.getBgColor()),
    ];
    const [ink = "", paper = ""] = cell.isInverse() ? colours.reverse() : colours;
    const character = cell.getChars();
    const eighths = "▁▂▃▄▅▆▇█".indexOf(character || " ") + 1;
    const draw = (shapes: Map<string, string>, colour: string, path: string): unknown =>
      shapes.set(colour, (shapes.get(colour) ?? "") + path);
    const column = (tall: number): string => `M${x} ${y + height}v${-tall}h${width}v${tall}z`;
    const arms: Record<string, string> = { l: "h-5", r: "h5", u: "v-10", d: "v10" };
    if (paper !== theme.background) draw(this.fills, paper, column(height));
    if (cell.isUnderline()) draw(this.strokes, ink, `M${x} ${y + height - 1.5}h${width}`);
    if (eighths > 0) draw(this.fills, ink, column((height * eighths) / 8));
    else if (character in ARMS)
      draw(
        this.strokes,
        ink,
        [...(ARMS[character] ?? "")].map((arm) => `M${x + 4.5} ${y + 9.5}${arms[arm]}`).join(""),
      );
    else if (character.trim() !== "") {
      const text = character.replace("&", "&amp;").replace("<", "&lt;");
      this.texts.push(
        `<text x="${x}" y="${y + 14}" fill="${ink}"${cell.isBold() ? ' class="b"' : ""}>${text}</text>`,
      );
    }
  }
}

/** What a terminal shows, as a picture. */
export function svgOf(terminal: Terminal, title: string, theme = DARK): string {
  const shapes = new Shapes();
  for (let row = 0; row < terminal.rows; row++) {
    for (let column = 0; column < terminal.cols; column++) {
      const cell = terminal.buffer.active.getLine(row)?.getCell(column);
      if (cell) shapes.add(cell, MARGIN + column * CELL.width, MARGIN + row * CELL.height, theme);
    }
  }
  const [width, height] = [terminal.cols * CELL.width + 2 * MARGIN, terminal.rows * CELL.height + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><title>${title}</title>`,
    '<style>text{font:15px "DejaVu Sans Mono",Menlo,Consolas,monospace}.b{font-weight:bold}</style>',
    `<rect width="100%" height="100%" rx="8" fill="${theme.background}"/>`,
    ...[...shapes.fills].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`),
    ...[...shapes.strokes].map(([colour, path]) => `<path stroke="${colour}" d="${path}"/>`),
    shapes.texts.join(""),
    "</svg>\n",
  ].join("\n");
}
