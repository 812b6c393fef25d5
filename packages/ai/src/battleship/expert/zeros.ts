const ROLL = 8_192;

let roll = new ArrayBuffer(0);
let used = ROLL;

/** A zero for each cell of a map. The lists are cut from a long roll, because a new buffer is slow to get. */
export function zeros(size: number): Float64Array {
  const cells = size * size;
  if (used + cells > ROLL) {
    roll = new ArrayBuffer(ROLL * Float64Array.BYTES_PER_ELEMENT);
    used = 0;
  }
  used += cells;
  return new Float64Array(roll, (used - cells) * Float64Array.BYTES_PER_ELEMENT, cells);
}
