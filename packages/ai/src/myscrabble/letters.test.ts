import { createRandom, MOST_LETTERS } from "@gridplay/core";
import { expect, it } from "vitest";
import { both, either, except, membersOf, only } from "./letters.ts";

it.each([26, 29, 30, 32, 33, MOST_LETTERS])("sets of an alphabet of %i letters agree with lists", (size) => {
  const random = createRandom("sets", size);
  const alphabet = Array.from({ length: size }, (_, letter) => letter);
  const setOf = (letters) => letters.reduce((set, letter) => either(set, only(letter)), 0);
  for (let round = 0; round < 200; round++) {
    const [a, b] = [random.next() ** 3, random.next()].map((share) =>
      alphabet.filter(() => random.next() < share),
    );
    expect(membersOf(both(setOf(a), setOf(b)))).toEqual(a.filter((letter) => b.includes(letter)));
    expect(membersOf(except(setOf(b), setOf(a)))).toEqual(b.filter((letter) => !a.includes(letter)));
    expect(membersOf(either(setOf(a), setOf(b)))).toEqual(
      alphabet.filter((letter) => a.includes(letter) || b.includes(letter)),
    );
  }
});
