const POOL_SIZE = 8_192;

let pool = new ArrayBuffer(0);
let used = POOL_SIZE;

/** A zero for each cell of a map. The lists are cut from one large buffer, because a new buffer is slow to get. */
export function zeros(size: number): Float64Array {
  const cells = size * size;
  if (used + cells > POOL_SIZE) {
    pool = new ArrayBuffer(POOL_SIZE * Float64Array.BYTES_PER_ELEMENT);
    used = 0;
  }
  used += cells;
  return new Float64Array(pool, (used - cells) * Float64Array.BYTES_PER_ELEMENT, cells);
}
