/** What the networks are told of a cell, in the order of the weights in each of their rows. */
export const FEATURE_NAMES = [
  "bias", // always 1
  "relativeChance", // the chance of a hit, as a share of the best
  "onBestDiagonals", // how far it lies on the diagonals that cover the sought ship in the fewest shots
  "chance", // the chance of a hit
  "woundedChance", // of a hit on a wounded ship
  "sinkingChance", // of sinking a ship
  "hitsBeyond", // the further hits that a hit should lead to
  "twosThrough", // the positions through it of an unseen ship of two cells
  "threesThrough", // of three
  "foursThrough", // of four
  "fivesThrough", // of five
  "bothWays", // the sought ship's positions through it, across or down, whichever are fewer
  "onGoodDiagonals", // as `onBestDiagonals`, with more weight on the runners-up
  "earlyVotes", // its votes for each position through it, after one round of `votesOf`
  "lateVotes", // after four rounds
  "relativeLateVotes", // those votes as a share of the most
  "squaredVotes", // after two rounds of squared bids
  "settledVotes", // after four of those
  "relativeSettledVotes", // those votes as a share of the most
  "relief", // the votes of the cells whose work a miss here does
  "spared", // the cells on the best diagonals that a miss here leaves nothing to do
  "secondVotes", // its votes for the next longer ship, as a share of the most
  "onSecondDiagonals", // how far it lies on that ship's best diagonals
  "openSides", // the unshot cells beside it
  "openCorners", // at its corners
  "openTwoAway", // two away in a line
  "openKnightsMove", // a knight's move away
  "openTwoDiagonal", // two away on a diagonal
  "openThreeAway", // three away in a line
  "room", // all open positions of the sought ship
  "soughtLength", // its length: the shortest that is unseen
  "anyTwos", // whether a ship of two cells is unseen
  "unseenTwos", // how many are
  "unseenThrees", // how many of three cells
  "unseenLonger", // how many longer ones
  "fewness", // higher as fewer ships are unseen
  "bestLead", // the best chance of hitting a wounded ship anywhere
  "woundsBeside", // the wounds beside it
  "woundsTwoAway", // two away in a line
] as const;

/** One of {@link FEATURE_NAMES}. */
export type FeatureName = (typeof FEATURE_NAMES)[number];
