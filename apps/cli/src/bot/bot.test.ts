import { createBattleship, decide, replay, unwrap, viewOf } from "@gridplay/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Bot, nameOfCommand } from "./bot.ts";
import { formatFault } from "./program.ts";

const origin = { seed: "bot", seeded: true };
const SETTING_UP = replay(unwrap(createBattleship({ size: 6 }, origin)));
const PLAYING = replay(unwrap(createBattleship({ size: 6, opponent: "none" }, origin)));
const SHOT = `'{"type":"shoot","at":"a1"}'`;

/** Asks a shell script for moves in one position, and gives each that the rules accept. */
function asker(command, { state = PLAYING, moveTime = 30 } = {}) {
  const bot = new Bot({ command, moveTime, seed: "bot" });
  onTestFinished(() => bot.stop());
  const ask = async () => {
    const move = await bot.move(viewOf(state, 0));
    const result = decide(state, 0, move, {});
    if (!result.ok) throw bot.refuse(result.message);
    return move;
  };
  return Object.assign(ask, { bot });
}

const always = (action) => `while read -r view; do ${action}; done`;

describe("a bot", () => {
  it("is sent other letters than ASCII's as escapes", async () => {
    const state = { ...PLAYING, names: ["Żółć", "Ann"] };
    const answer = `case $view in *'"\\u017b\\u00f3\\u0142\\u0107"'*) echo ${SHOT};; *) exit;; esac`;
    expect(await asker(always(answer), { state })()).toEqual({ type: "shoot", at: "a1" });
  });

  it.each([
    ["in pieces", `printf '{"type":"shoot",'; sleep 0.05; echo '"at":"a1"}'`],
    ["with a byte order mark and a Windows line end", `printf '\\357\\273\\277%s\\r\\n' ${SHOT}`],
    ["between blank lines", `printf '\\n%s\\n\\n' ${SHOT}`],
  ])("may answer %s", async (_, action) => {
    expect(await asker(always(action))()).toEqual({ type: "shoot", at: "a1" });
  });

  it.each([
    ["read view; exit 3", "crash", /crashed with status 3/],
    ["read view; kill -KILL $$", "crash", /crashed with SIGKILL/],
    ["sleep 60 & exit 0", "crash", /must keep reading views/],
    ["no-such-program 2>/dev/null", "cannot-start", /shell cannot find it/],
    [["no-such-program"], "cannot-start", /no program "no-such-program"/],
    [[`${import.meta.filename}/x`], "cannot-start", /ENOTDIR/],
    [[import.meta.filename], "cannot-start", /is not executable/],
    ["tr '\\0' x </dev/zero", "flood", /over 64 KB/],
    [always("echo thinking"), "not-a-move", /not a move, such as {"type":"shoot".*standard error/],
    [always(`printf 'thinking\\n%s\\n' ${SHOT}`), "not-a-move", /more than one line/],
    [always(`printf '{\\n"type": "resign"\\n}\\n'`), "not-a-move", /several lines/],
    [always(`echo "{'type': 'resign'}"`), "not-a-move", /double quotes.*json\.dumps/],
    [always("echo null"), "not-a-move", /an object with a type/],
    [always(`printf '%s\\n' "$view"`), "not-a-move", /an object with a type.*standard error/],
    [always(`echo '{"type":"shot","at":"a1"}'`), "not-a-move", /Did you mean shoot\?/],
    [always(`echo '{"type":"shoot","at":[0,0]}'`), "not-a-move", /at must be a text/],
    [always(`echo '{"type":"shoot","at":"a0"}'`), "illegal", /a0/],
    [always(`echo '{"type":"quit"}'`), "illegal", /is a MyScrabble move/],
  ])("is told what is wrong with: %s", async (command, kind, message) => {
    await expect(asker(command)()).rejects.toMatchObject({ kind, message: expect.stringMatching(message) });
  });

  it.each([
    ["sleep 60", "timeout", /no answer within 0.2 seconds.*--move-time/],
    [`printf %s ${SHOT}; sleep 60`, "unflushed", /must end with a line break/],
  ])("is started anew after this second move: %s", async (second, kind, message) => {
    const ask = asker(`read view; echo ${SHOT}; read view; ${second}`, { moveTime: 0.2 });
    await ask();
    await expect(ask()).rejects.toMatchObject({ kind, message: expect.stringMatching(message) });
    expect(await ask()).toMatchObject({ at: "a1" });
  });

  it("is told to flush if its answer comes only when its input ends", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const asking = asker(`cat >/dev/null; echo ${SHOT}`)();
    vi.runOnlyPendingTimers();
    await expect(asking).rejects.toMatchObject({
      kind: "unflushed",
      message: expect.stringContaining("flush=True"),
    });
  });

  it("gets a random fleet for a shot in the set-up, which is no move of its own", async () => {
    const ask = asker(always(`echo ${SHOT}`), { state: SETTING_UP });
    expect(await ask()).toEqual({ type: "quickStart" });
    expect(ask.bot.hasMoved).toBe(false);
  });

  it("has not moved by a move that is refused", async () => {
    const ask = asker(always(`echo '{"type":"shoot","at":"a0"}'`));
    await expect(ask()).rejects.toMatchObject({ kind: "illegal", answer: '{"type":"shoot","at":"a0"}' });
    expect(ask.bot.hasMoved).toBe(false);
  });

  it("cannot stay in the set-up for ever", async () => {
    const ask = asker(always(`echo '{"type":"shuffle"}'`), { state: SETTING_UP });
    for (let move = 0; move < 100; move++) await ask();
    await expect(ask()).rejects.toThrow(/answer {"type":"begin"}/);
  });

  it("cannot write to the terminal through a report", async () => {
    const fault = await asker(always(`printf '\\033[2J%0300d\\n' 0`))().catch((thrown) => thrown);
    expect(formatFault(viewOf(PLAYING, 0), fault)).toMatch(/\n {2}Answer {3}\[2J0{196}\.\.\.\n/);
  });
});

it.each([
  ["python3.11 -u '/home/ann/bots/hunt.py' weights.json", "hunt.py"],
  [["C:\\Python\\python.exe", "bot.py"], "bot.py"],
  [["./target/release/hunter", "--depth", "0.5"], "hunter"],
  [`./${"x".repeat(50)}`, "x".repeat(28)],
])("names the bot %s after its script", (command, name) => {
  expect(nameOfCommand(command)).toBe(name);
});
