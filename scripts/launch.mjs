// What `npm start`, `npm test` and the other scripts run. It needs only Node and npm: it fetches the pinned
// pnpm, installs and builds, each only if something has changed, and keeps all that off standard output.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const MANIFEST = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const COMMAND = join(ROOT, MANIFEST.bin.gridplay);
const GENERATED = new Set(["node_modules", "dist", ".turbo"]);
const ROOT_FILES = [
  "package.json",
  "pnpm-lock.yaml",
  "pnpm-workspace.yaml",
  "turbo.json",
  "tsconfig.base.json",
];

function fail(message, code = 1) {
  process.stderr.write(`${message}\n`);
  process.exit(code);
}

/** The manifest names the versions as `^20.19.0 || >=22.12.0`. The build's tools run on no others. */
function requireNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const ranges = [...MANIFEST.engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(
    ([, sign, first, second]) => ({
      fits: major === Number(first) ? minor >= Number(second) : sign === ">=" && major > Number(first),
      name: sign === ">=" ? `${first}.${second} or later` : `${first}.${second} or a later ${first}`,
    }),
  );
  if (ranges.some(({ fits }) => fits)) return;
  fail(
    `Gridplay needs Node ${ranges.map(({ name }) => name).join(", or ")}; this is ${process.versions.node}.`,
  );
}

function childEnvironment() {
  // During a global install these would make npx install pnpm globally too.
  const isInherited = ([name]) =>
    !/^npm_config_(global|location|prefix|global_prefix|local_prefix)$/i.test(name);
  const inherited = Object.fromEntries(Object.entries(process.env).filter(isInherited));
  return { ...inherited, TURBO_TELEMETRY_DISABLED: "1", npm_config_update_notifier: "false" };
}

/** On Windows `npx` is a batch file, which only a shell can start, so Node is given the script behind it. */
function npx() {
  const folders = [
    dirname(process.env.npm_execpath ?? ROOT),
    join(dirname(process.execPath), "node_modules/npm/bin"),
  ];
  const script = folders.map((folder) => join(folder, "npx-cli.js")).find(existsSync);
  return script === undefined ? ["npx"] : [process.execPath, script];
}

/** Runs the pinned pnpm. Through npx it is on the PATH of its children, where turbo looks for it. */
function pnpm(args, stdio) {
  const [program, ...words] = [...npx(), "--yes", MANIFEST.packageManager, ...args];
  const child = spawn(program, words, { cwd: ROOT, env: childEnvironment(), stdio });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => {
      output += chunk;
    });
  }
  return new Promise((resolve) => {
    child.on("error", (error) => resolve({ code: 1, output: `npx could not be run: ${error.message}` }));
    child.on("close", (code) => resolve({ code: code ?? 1, output }));
  });
}

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (GENERATED.has(entry.name)) return [];
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

function fingerprint(files) {
  const hash = createHash("sha256").update(`${process.platform} ${process.arch} ${process.version}`);
  for (const file of files) {
    const { size, mtimeMs } = statSync(file);
    hash.update(`\n${file} ${size} ${mtimeMs}`);
  }
  return hash.digest("hex");
}

/** Runs a step unless it has run on these very files, and shows its output only if it fails. */
async function step({ label, name, inputs, product, args }) {
  const stamp = join(ROOT, "node_modules", `.gridplay-${name}`);
  const isFresh =
    existsSync(product) && existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(inputs);
  if (isFresh) return;
  const start = Date.now();
  process.stderr.write(`${label}...`);
  const dots = setInterval(() => process.stderr.write("."), 1000);
  const { code, output } = await pnpm(args, ["ignore", "pipe", "pipe"]);
  clearInterval(dots);
  if (code !== 0) fail(` failed.\n${output}`, code);
  process.stderr.write(` done in ${Math.round((Date.now() - start) / 1000)} s.\n`);
  writeFileSync(stamp, fingerprint(inputs));
}

const sources = [
  ...ROOT_FILES.map((name) => join(ROOT, name)),
  ...["packages", "apps"].flatMap((folder) => filesUnder(join(ROOT, folder))),
];

function install() {
  return step({
    label: "Installing Gridplay's libraries",
    name: "installed",
    inputs: sources.filter((file) => file.endsWith(`${sep}package.json`) || file.endsWith(".yaml")),
    product: join(ROOT, "node_modules", ".modules.yaml"),
    // A node_modules that npm has made is replaced without a question, and NODE_ENV leaves out no build tool.
    args: ["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"],
  });
}

async function build() {
  await install();
  const args = ["exec", "turbo", "run", "build"];
  await step({ label: "Building Gridplay", name: "built", inputs: sources, product: COMMAND, args });
}

/** Runs each of these tools, and fails if any does. */
async function tools(...commands) {
  await install();
  for (const command of commands) {
    const { code } = await pnpm(["exec", ...command], "inherit");
    process.exitCode ||= code;
  }
}

const [task, ...extra] = process.argv.slice(2);

const TASKS = {
  async start() {
    await build();
    // npm runs scripts at the top of the repository, but a path in a flag is meant from where the user is.
    process.chdir(process.env.INIT_CWD ?? ".");
    process.argv = [process.execPath, COMMAND, ...extra];
    await import(pathToFileURL(COMMAND).href);
  },
  build,
  // npm runs this before it packs or installs from git. pnpm runs it too, at the end of every install.
  prepare: () => (process.env.npm_config_user_agent?.startsWith("pnpm/") ? undefined : build()),
  // Three packages at a time, since tests of servers and browsers spend some of theirs waiting.
  test: () => tools(["turbo", "run", "test", "--concurrency=3", "--continue", ...extra]),
  "test:all": () => tools(["turbo", "run", "test:wide", "--concurrency=2", "--continue", ...extra]),
  async bench() {
    await build();
    // Not through turbo, which would print the build's log and put a prefix on every line of the tables.
    const args = [
      "--recursive",
      "--silent",
      "--workspace-concurrency=1",
      "--no-bail",
      ...extra,
      "run",
      "bench",
    ];
    process.exitCode = (await pnpm(args, "inherit")).code;
  },
  typecheck: () => tools(["turbo", "run", "typecheck", "--continue", ...extra], ["tsc", "-p", "scripts"]),
  lint: () => tools(["biome", "check", "--error-on-warnings", ...extra], ["tsx", "scripts/check-imports.ts"]),
  format: () => tools(["biome", "check", "--write", ...extra]),
};

requireNode();
if (!Object.hasOwn(TASKS, task)) fail(`Give one of these tasks: ${Object.keys(TASKS).join(", ")}.`, 2);
await TASKS[task]();
