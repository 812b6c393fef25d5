import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { afterAll, describe, expect, it } from "vitest";
import { decodeText, forEachLine } from "./decode.ts";
import { fileProblem } from "./index.ts";
import { readBytes } from "./node.ts";

const folder = mkdtempSync(join(tmpdir(), "gridplay-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe("decodeText", () => {
  const ENGLISH = "sailing\nrowing\nthere\nnation\n";
  const TEXT = `${ENGLISH}café\n`;

  it.each([
    ["UTF-8 that reads like English", Buffer.from(TEXT), TEXT],
    ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`), TEXT],
    ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le"), TEXT],
    ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(), TEXT],
    ["Latin-1", Buffer.from(TEXT, "latin1"), TEXT],
    ["Windows-1252", Buffer.from(`${ENGLISH}c\x9cur`, "latin1"), `${ENGLISH}cœur`],
  ])("reads %s", (_, bytes, text) => {
    expect(decodeText(bytes)).toBe(text);
  });

  it("reads UTF-8 whose first accent comes late", () => {
    expect(decodeText(Buffer.from(ENGLISH.repeat(10_000) + TEXT)).slice(-5)).toBe("café\n");
  });

  it.each([
    ["UTF-16 without a BOM", Buffer.from(TEXT, "utf16le")],
    ["UTF-32", Buffer.from("fffe0000620000006f000000", "hex")],
  ])("does not take %s for text", (_, bytes) => {
    expect(decodeText(bytes)).toBeUndefined();
  });
});

describe("a file", () => {
  it("is read up to its limit, and refused one byte past it", async () => {
    const path = fileOf("four.txt", "boat");
    expect(await readBytes(path, 4)).toEqual(Buffer.from("boat"));
    await expect(readBytes(path, 3)).rejects.toThrow("is over the limit of 3 bytes");
  });

  it.skipIf(process.platform === "win32")("that never ends is refused at its limit", async () => {
    await expect(readBytes("/dev/zero", 2 ** 20)).rejects.toThrow("is over the limit of 1 MB");
  });

  it("gives the same lines wherever its chunks end", async () => {
    const bytes = Buffer.from("\ufeffboat\r\ncafé\r\n\r\nmast\rsail");
    for (let at = 3; at <= bytes.length; at++) {
      const lines = [];
      await forEachLine(Readable.from([bytes.subarray(0, at), bytes.subarray(at)]), (line) =>
        lines.push(line),
      );
      expect(lines).toEqual(["boat", "café", "", "mast", "sail"]);
    }
  });

  it("that cannot be written is explained", async () => {
    const problemOf = (path) =>
      writeFile(path, "", { flag: "wx" }).catch((error) => fileProblem(error, "write"));
    expect(await problemOf(fileOf("taken.txt", ""))).toBe("exists already");
    expect(await problemOf(join(folder, "none", "new.txt"))).toBe("is in a folder that does not exist");
    expect(await problemOf(join(folder, "x".repeat(300)))).toMatch(/^cannot be written \(E\w+\)$/);
  });
});
