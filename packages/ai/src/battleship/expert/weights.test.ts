import { createRandom } from "@gridplay/core";
import { expect, it } from "vitest";
import { untrainedNetwork } from "../../../bench/battleship-learning.ts";
import { FEATURE_NAMES } from "./features.ts";
import { WEIGHTS } from "./weights.ts";

const untrained = (task) => untrainedNetwork(task, createRandom("untrained"));

it.each(Object.keys(WEIGHTS))(
  "%s starts afresh in the shape that it has, with a weight for each feature",
  (task) => {
    const widths = (network) => network.map((row) => row.length);
    expect(widths(untrained(task))).toEqual(widths(WEIGHTS[task]));
    expect(new Set(widths(WEIGHTS[task]))).toEqual(new Set([FEATURE_NAMES.length]));
  },
);
