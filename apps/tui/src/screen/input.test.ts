import { afterEach, expect, it, vi } from "vitest";
import { InputDecoder } from "./input.ts";

const emoji = Buffer.from("😀");

afterEach(() => vi.useRealTimers());

it.each([
  ["a line with CRLF", ["ab\r\n"], [{ key: "text", text: "ab" }, { key: "enter" }]],
  ["Escape alone", ["\x1b"], [{ key: "escape" }]],
  [
    "Escape and a word that follows at once",
    ["\x1b", "begin"],
    [{ key: "escape" }, { key: "text", text: "begin" }],
  ],
  ["Alt-B", ["\x1bb"], [{ key: "alt+b" }]],
  ["both kinds of arrow", ["\x1b[A\x1bOB"], [{ key: "up" }, { key: "down" }]],
  ["an unknown sequence", ["\x1b[99;9zx"], [{ key: "text", text: "x" }]],
  [
    "a click, its release and a key in one chunk",
    ["\x1b[<0;5;3M\x1b[<0;5;3m\t"],
    [{ key: "click", at: { x: 4, y: 2 } }, { key: "tab" }],
  ],
  ["a mouse report in two chunks", ["\x1b[<35;1", "20;40M"], [{ key: "hover", at: { x: 119, y: 39 } }]],
  ["a character in two chunks", [emoji.subarray(0, 2), emoji.subarray(2)], [{ key: "text", text: "😀" }]],
])("decodes %s", (_, chunks, inputs) => {
  vi.useFakeTimers();
  const decoded = [];
  const decoder = new InputDecoder((some) => decoded.push(...some));
  for (const chunk of chunks) decoder.write(chunk);
  vi.runAllTimers();
  expect(decoded).toEqual(inputs);
});
