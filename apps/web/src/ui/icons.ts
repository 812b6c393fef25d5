import { html, type TemplateResult } from "lit";

const RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  arrow: "M4 12h15M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.9.6-1.3 1-1.3 1.9M12 16.8v.1`,
  hint: "M9.5 21h5M9 17.5h6c0-3 3-4 3-8.5a6 6 0 0 0-12 0c0 4.5 3 5.5 3 8.5",
  stats: "M5 20v-8M12 20V4M19 20V9",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4.5 5M17 6h4c0 3-1 5-4.5 5M12 14v6M8 20h8",
  rotate: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13.5",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  pattern: "M4 4h16v16H4zM8 8h5M16 11v5M8 12v4",
  tag: "M3 4h8l10 10-7 7L3 11zM7.5 8v.1",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  open: "M3 19V5h6l2 3h10v11z",
  review: "M3 4v16h18M7 15l4-5 4 3 5-7",
  friend: "M5 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M2 21c0-8 14-8 14 0M17 4.5a4 4 0 0 1 0 7M19 15.5c2 1 3 3 3 5.5",
  device: "M7 3h10v18H7zM11 17.5h2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  target: `${RING}M12 1v6M12 17v6M1 12h6M17 12h6`,
  eye: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  projector: "M3 4h18v12H3zM12 16v4M7 20h10",
  pause: "M8 5v14M16 5v14",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  plus: "M12 5v14M5 12h14",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
} as const;

/** One of the page's line drawings. */
export type IconName = keyof typeof STROKES;

/** A drawing for the eye alone, so a label must go with it. */
export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
}
