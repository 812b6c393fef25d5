// How long the built command takes for a match between two trivial Python bots, from its start to its report.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../dist/gridplay.js", import.meta.url));
const GAMES = 200;
const RUNS = 3;
const TARGET_SECONDS = 10;

// Random shots make the longest games: some 185 moves each.
const CHOICES = {
  battleship: `{"type": "shoot", "at": "%c%d" % next_cell(view["enemy"]["grid"], "?", 97)}`,
  myscrabble: `dict(zip("yx", next_cell(view["board"], ".", 1)), type="place", letter=view["racks"][view["seat"]][0])`,
};

const botOf = (choice: string): string => `import json, os, random, sys
random.seed(os.environ["GRIDPLAY_SEED"])
def next_cell(rows, free, first_row):
    return random.choice([(y, x) for y, row in enumerate(rows, first_row) for x, mark in enumerate(row, 1) if mark == free])
for line in sys.stdin:
    view = json.loads(line)
    print(json.dumps(${choice}), flush=True)
`;

const home = mkdtempSync(join(tmpdir(), "gridplay-bench-"));

function secondsFor(game: string): number {
  const bot = "exec:python3 bot.py";
  const args = [
    COMMAND,
    "arena",
    game,
    "--player",
    bot,
    "--vs",
    bot,
    "--games",
    String(GAMES),
    "--seed",
    "1",
    "--json",
  ];
  const start = performance.now();
  const report = execFileSync(process.execPath, args, {
    cwd: home,
    env: { ...process.env, GRIDPLAY_HOME: home },
  });
  const seconds = (performance.now() - start) / 1000;
  if (JSON.parse(String(report)).forfeits.length > 0) throw new Error(`A ${game} bot has forfeited a game.`);
  return seconds;
}

try {
  console.log(
    `${GAMES} games between two Python bots, median and worst of ${RUNS} (target: ${TARGET_SECONDS} s)`,
  );
  for (const [game, choice] of Object.entries(CHOICES)) {
    writeFileSync(join(home, "bot.py"), botOf(choice));
    const times = Array.from({ length: RUNS }, () => secondsFor(game)).sort((a, b) => a - b);
    console.log(`  ${game.padEnd(28)}${times[RUNS >> 1]?.toFixed(1)} s, ${times.at(-1)?.toFixed(1)} s`);
  }
} finally {
  rmSync(home, { recursive: true });
}
