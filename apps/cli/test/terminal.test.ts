import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { available } from "../../../scripts/available.ts";
import { COMMAND, User } from "./command.ts";

const GRIDPLAY = `'${process.execPath}' '${COMMAND}'`;

/** Runs a shell command in a tmux of its own. */
function openWindow(command: string, user = new User()) {
  const { folder } = user;
  const env = { ...process.env, LC_ALL: "C.UTF-8", GRIDPLAY_HOME: folder };
  const socket = ["-S", join(folder, "tmux"), "-f", "/dev/null"];
  const tmux = (...args: string[]) =>
    execFileSync("tmux", [...socket, ...args], { cwd: folder, env, encoding: "utf8" });
  onTestFinished(() => void spawnSync("tmux", [...socket, "kill-server"]));
  tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", command);
  return {
    tmux,
    enter: (...lines: string[]) => tmux("send-keys", "-l", lines.map((line) => `${line}\r`).join("")),
    sees: (wanted: string | RegExp) =>
      expect.poll(() => tmux("capture-pane", "-p"), { interval: 100 }).toMatch(wanted),
  };
}

describe.runIf(available("tmux", spawnSync("tmux", ["-V"]).status === 0))("in a real terminal", () => {
  it("a battle is played to its end", async () => {
    const { enter, sees } = openWindow(`${GRIDPLAY} battleship --size 6 --opponent easy --seed 1`);
    await sees("Still to place");
    enter("quickStart");
    await sees("Your turn");
    // The seed has put the fleet here.
    enter(..."b1 b2 b3 b4 b5 c4 d4 f3 f4 f5".split(" "));
    await sees("You win");
  });

  it("a word game is played to its end", async () => {
    const user = new User();
    user.write("board.txt", ["TAO.XXXX", ...Array(6).fill("XXXXXXXX"), "XXXXXXX."].join("\n"));
    const { enter, sees } = openWindow(
      `${GRIDPLAY} myscrabble --board board.txt --opponent easy --no-rack`,
      user,
    );
    await sees("Your turn");
    enter("b 41");
    await sees(/BOAT/);
    await sees("You win");
  });

  it("Ctrl-Z gives the shell its terminal back, and fg goes on with the line", async () => {
    const { tmux, sees } = openWindow("exec bash --norc");
    // The shell in between stands for npm.
    tmux("send-keys", `sh -c "${GRIDPLAY} practice; true"`, "Enter");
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
    const user = new User();
    const { tmux, sees } = openWindow(
      `trap : HUP; ${GRIDPLAY} practice ${flag} 2>errors; echo "exit $?" >>errors`,
      user,
    );
    await sees("Guess, such as B7>");
    tmux("kill-server");
    await expect.poll(() => user.read("errors")).toBe("exit 0\n");
  });
});
