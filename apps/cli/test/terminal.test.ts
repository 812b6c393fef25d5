import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { available } from "../../../scripts/available.ts";
import { User } from "./command.ts";

const COMMAND = `'${process.execPath}' '${fileURLToPath(new URL("../dist/gridplay.js", import.meta.url))}'`;
const PATIENCE = { timeout: 20_000, interval: 50 };

/** Runs a shell command in a tmux of its own. */
function openWindow(command: string) {
  const { folder } = new User();
  const options = { cwd: folder, env: { ...process.env, GRIDPLAY_HOME: folder }, encoding: "utf8" } as const;
  const socket = ["-S", join(folder, "tmux"), "-f", "/dev/null"];
  const tmux = (...args: string[]) => execFileSync("tmux", [...socket, ...args], options);
  onTestFinished(() => void spawnSync("tmux", [...socket, "kill-server"]));
  tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", command);
  const sees = (text: string) =>
    vi.waitFor(() => expect(tmux("capture-pane", "-p")).toContain(text), PATIENCE);
  return { folder, tmux, sees };
}

describe.runIf(available("tmux", spawnSync("tmux", ["-V"]).status === 0))("in a real terminal", () => {
  it("Ctrl-Z gives the shell its terminal back, and fg goes on with the line", async () => {
    const { tmux, sees } = openWindow("exec bash --norc");
    // The shell in between stands for npm.
    tmux("send-keys", `sh -c "${COMMAND} practice; true"`, "Enter");
    await sees("Guess, such as B7>");
    tmux("send-keys", "g", "C-z");
    await sees("Stopped");
    expect(tmux("display", "-p", "#{alternate_on} #{mouse_any_flag} #{keypad_flag}")).toBe("0 0 0\n");
    tmux("send-keys", "fg", "Enter");
    await sees("B7> g");
    tmux("send-keys", "KP1", "KPEnter");
    await sees("You fire at G1");
  });

  it.each(["", "--plain"])("closing the window ends practice %s quietly", async (flag) => {
    const { folder, tmux, sees } = openWindow(
      `trap : HUP; ${COMMAND} practice ${flag} 2>errors; echo "exit $?" >>errors`,
    );
    await sees("Guess, such as B7>");
    tmux("kill-server");
    await vi.waitFor(() => expect(readFileSync(join(folder, "errors"), "utf8")).toBe("exit 0\n"), PATIENCE);
  });
});
