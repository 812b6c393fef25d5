/**
 * A small neural network, as rows of weights. The first row weighs the inputs directly. Each other row is a
 * hidden unit: its weights for the inputs, then its bias, then the weight of its output.
 */
export type Network = readonly Float64Array[];

/** The sum of the inputs by a row's weights, with its bias if it has one. */
export function weigh(row: Float64Array, inputs: readonly number[]): number {
  let sum = row[inputs.length] ?? 0;
  for (let input = 0; input < inputs.length; input++) sum += (row[input] ?? 0) * (inputs[input] ?? 0);
  return sum;
}

/** The network's answer. It only adds and multiplies, so every JavaScript engine gives the same one. */
export function evaluate(network: Network, inputs: readonly number[]): number {
  let answer = 0;
  for (const row of network) {
    const sum = weigh(row, inputs);
    if (row === network[0]) answer += sum;
    else if (sum > 0) answer += sum * (row[inputs.length + 1] ?? 0);
  }
  return answer;
}
