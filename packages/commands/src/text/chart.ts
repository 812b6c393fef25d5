import type { Glyphs } from "./grid.ts";
import { fit, type Ink, type Line, type Span, span } from "./line.ts";

/** The width of the scale beside a chart's columns. */
export const SCALE_WIDTH = 5;

/** A bar that fills this share of its width. Anything above nothing shows. */
export function drawBar(share: number, width: number, ink: Ink, glyphs: Glyphs): Line {
  // Not a full block, so that bars in neighbouring lines stay apart.
  const stroke = glyphs.eighths.charAt(6);
  const filled = Math.min(width, share > 0 ? Math.max(1, Math.round(share * width)) : 0);
  return [span(stroke.repeat(filled), ink), span(glyphs.dot.repeat(width - filled), "dim")];
}

/** One column of a chart. `share` and `best` run from 0 to 1; what lies between them is shaded. */
interface ChartColumn extends Pick<Span, "ink" | "spot"> {
  readonly share: number;
  readonly best?: number;
}

/** Columns, each `breadth` characters wide, after a scale from 0 to `top`. */
export function drawColumns(
  columns: readonly ChartColumn[],
  { top, height, breadth = 1 }: { top: string; height: number; breadth?: number },
  glyphs: Glyphs,
): Line[] {
  return Array.from({ length: height }, (_, row) => {
    const floor = height - 1 - row;
    const label = row === 0 ? `${top} ` : floor === 0 ? "0 " : "";
    const cells = columns.map(({ share, best = 0, ink, spot }): Span => {
      const eighths = Math.round(Math.min(1, Math.max(0, share * height - floor)) * 8);
      if (eighths > 0) return { text: glyphs.eighths.charAt(eighths).repeat(breadth), ink, spot };
      return { text: (best * height - floor >= 0.5 ? glyphs.track : " ").repeat(breadth), ink: "dim", spot };
    });
    return [...fit([span(label, "dim")], SCALE_WIDTH, "right"), ...cells];
  });
}
