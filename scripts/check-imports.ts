// Fails if product code imports against the direction of the design, or reaches into another package's files.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  core: [],
  files: [],
  dictionary: ["core", "files"],
  ai: ["core", "dictionary"],
  protocol: ["core", "dictionary"],
  host: ["core", "dictionary", "ai", "protocol"],
  tournament: ["core", "protocol", "host"],
  store: ["core", "files", "protocol", "host"],
  commands: ["core", "protocol"],
  client: ["core", "protocol", "commands"],
  tui: ["core", "files", "protocol", "commands", "client"],
  api: ["core", "dictionary", "protocol", "host", "tournament", "commands"],
  web: ["core", "dictionary", "protocol", "commands", "client"],
  library: ["core", "dictionary", "ai", "protocol"],
  cli: ["core", "files", "dictionary", "ai", "protocol", "host", "store", "commands", "client", "tui", "api"],
};

/** What an app may import besides, in the part of it that runs games off the thread that draws. */
const WORKER_MAY_IMPORT = ["ai", "host"];

const IMPORT = /\b(?:from|import)[ (]+"([^"]+)"/g;
const TEST_CODE = /\.test\.ts$|\btesting\b/;

function isAllowed(specifier: string, file: string, source: string, allowed: readonly string[]): boolean {
  if (specifier.startsWith(".")) return join(dirname(file), specifier).startsWith(source + sep);
  const [scope, name = ""] = specifier.split("/");
  const isWorker = file.startsWith(join(source, "worker") + sep);
  return scope !== "@gridplay" || allowed.includes(name) || (isWorker && WORKER_MAY_IMPORT.includes(name));
}

function faultsOf(folder: string, name: string): string[] {
  const source = join(ROOT, folder, name, "src");
  return readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts") && !TEST_CODE.test(path))
    .map((path) => join(source, path))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(IMPORT)]
        .filter(([, specifier = ""]) => !isAllowed(specifier, file, source, MAY_IMPORT[name] ?? []))
        .map(([, specifier]) => `${relative(ROOT, file)} may not import ${specifier}.`),
    );
}

const faults = ["packages", "apps"].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => faultsOf(folder, name)),
);
if (faults.length > 0) {
  console.error([...faults, "docs/architecture.md says what each package may import."].join("\n"));
  process.exitCode = 1;
}
