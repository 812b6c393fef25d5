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
  [
    "the keypad",
    ["\x1bOt\x1bOw\x1bOM"],
    [{ key: "text", text: "4" }, { key: "text", text: "7" }, { key: "enter" }],
  ],
  [
    "keys with Alt",
    ["\x1bx", "\x1b1", "\x1b.", "\x1b\x1b[D"],
    [{ key: "alt+x" }, { key: "alt+1" }, { key: "alt+left" }],
  ],
  ["long unknown sequences", ["\x1b[27;5;13~\x1b[57399u\x1b[?1;2c\x1b[M !!"], []],
  ["an arrow cut after each byte", ["\x1b", "[", "A", "\x1b", "O", "B"], [{ key: "up" }, { key: "down" }]],
  ["Ctrl-C behind half a sequence", ["\x1b[", "\x03"], [{ key: "ctrl+c" }]],
  ["one pasted line", ["\x1b[200~b4\r\x1b[201~"], [{ key: "text", text: "b4" }]],
  ["a paste in pieces", ["\x1b[20", "0~a\r", "\x1b[Ab\x1b", "[201~"], [{ key: "paste", text: "a\rb" }]],
  ["a paste that never ends", ["\x1b[200~a\rb", "\x03"], [{ key: "ctrl+c" }, { key: "paste", text: "a\rb" }]],
  [
    "a long paste without marks",
    ["a line\r".repeat(200), "quit\r"],
    [{ key: "paste", text: `${"a line\r".repeat(200)}quit\r` }],
  ],
  ["a character in two chunks", [emoji.subarray(0, 2), emoji.subarray(2)], [{ key: "text", text: "😀" }]],
])("decodes %s", (_, chunks, inputs) => {
  vi.useFakeTimers();
  const decoded = [];
  const decoder = new InputDecoder((some) => decoded.push(...some));
  for (const chunk of chunks) decoder.write(chunk);
  vi.runAllTimers();
  expect(decoded).toEqual(inputs);
});
