import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const LIBRARY_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license }: Record<string, string> = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`## ${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
}

/** The licences of the libraries that these files come from, which must go wherever their code goes. */
export function licencesOf(bundledFiles: readonly string[]): string {
  const folders = new Set(bundledFiles.flatMap((file) => file.match(LIBRARY_FOLDER) ?? []));
  return `${[...folders].map(noticeOf).sort().join("\n\n")}\n`;
}
