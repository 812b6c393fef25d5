/**
 * A small neural network, as rows of weights with one for each input. The first row's sum counts as it is.
 * The others count only when above zero, and by turns against and for.
 */
export type Network = readonly Float64Array[];

const NONE = new Float64Array(0);

/** The sum of the inputs by a row's weights. */
export function weigh(row: Float64Array, inputs: readonly number[]): number {
  let sum = 0;
  for (let input = 0; input < inputs.length; input++) sum += (row[input] ?? 0) * (inputs[input] ?? 0);
  return sum;
}

/** The network's answer. It only adds and multiplies, so every JavaScript engine gives the same one. */
export function evaluate(network: Network, inputs: readonly number[]): number {
  let answer = weigh(network[0] ?? NONE, inputs);
  // Two rows at a time share each input, which is much faster.
  for (let unit = 1; unit < network.length; unit += 2) {
    const con = network[unit] ?? NONE;
    const pro = network[unit + 1] ?? NONE;
    let against = 0;
    let favour = 0;
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index] ?? 0;
      against += (con[index] ?? 0) * input;
      favour += (pro[index] ?? 0) * input;
    }
    answer += Math.max(0, favour) - Math.max(0, against);
  }
  return answer;
}
