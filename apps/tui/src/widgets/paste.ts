import { shorten, span } from "@gridplay/commands";
import type { App } from "./app.ts";
import { Popup, tell } from "./popup.ts";

const MOST_LINES = 200;

/** Shows several pasted lines, and types them only once Enter has confirmed it. */
export function confirmPaste(app: App, text: string): void {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const run = (): void => app.type(lines.flatMap((line) => [{ key: "text", text: line }, { key: "enter" }]));
  if (lines.length > MOST_LINES)
    tell(app, "Paste", `That is over the limit of ${MOST_LINES} lines, so none was run.`);
  else
    app.open(
      new Popup(app, {
        title: `Run these ${lines.length} lines?`,
        body: (width) => lines.map((line) => [span(shorten(line.slice(0, 2 * width), width))]),
        buttons: () => [{ label: "Run", press: run }, { label: "Cancel" }],
      }),
    );
}
