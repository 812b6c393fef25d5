declare module "edmonds-blossom-fixed" {
  /** The matching of the greatest weight, as each vertex's mate or -1. With `maxCardinality`, among the largest. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    maxCardinality?: boolean,
  ): number[];
}
