import { createRandom } from "@gridplay/core";
import { expect, it } from "vitest";
import { untrainedNetwork } from "../../../bench/battleship-learning.ts";
import { evidenceFrom } from "../evidence.ts";
import { estimateOf } from "./estimate.ts";
import { candidatesOf } from "./features.ts";
import { WEIGHTS } from "./weights.ts";

const [features] = candidatesOf(estimateOf(evidenceFrom(10, [3, 2], []))).features;
const untrained = (task) => untrainedNetwork(task, createRandom("untrained"));

it.each(Object.keys(WEIGHTS))(
  "%s starts afresh in the shape that it has, with a weight for each feature",
  (task) => {
    const widths = (network) => network.map((row) => row.length);
    expect(widths(untrained(task))).toEqual(widths(WEIGHTS[task]));
    expect(new Set(widths(WEIGHTS[task]))).toEqual(new Set([features.length]));
  },
);
