import { shorten, span } from "@gridplay/commands";
import { splitCommand } from "../messages.ts";
import type { App, Screen } from "./app.ts";
import { LineEditor } from "./line-editor.ts";
import { confirmPaste } from "./popup.ts";

const LONGEST = 50;

/** Lets a screen that has no command box be typed to. The line shows in the footer, and any other key drops it. */
export function withTypedLine(app: App, screen: Screen, onTyping?: (line: string) => void): Screen {
  const editor = new LineEditor();
  return {
    ...screen,

    keys() {
      const notes = [span(`> ${shorten(editor.text, LONGEST)}`, "code")];
      return editor.text === "" ? screen.keys() : { notes, enter: "go", escape: "clear" };
    },

    handle(input) {
      const [{ key, text = "" }, line] = [input, editor.text];
      if (key === "text" || (line !== "" && (key === "space" || key === "backspace"))) {
        editor.handle(input);
        return onTyping?.(editor.text);
      }
      if (key !== "hover") editor.text = "";
      if (key === "ctrl+d" || (key === "enter" && splitCommand(line).word === "exit")) app.quit();
      else if (key === "paste") confirmPaste(app, text);
      else if (key === "enter" && line !== "") screen.run?.(line);
      else if (key !== "escape" || line === "") screen.handle(input);
    },
  };
}
