/** Row `r` goes left if `keys[start + r × stride]` is at most `maxLeftKey`. */
export interface PartitionKeys {
  keys: Uint8Array;
  start: number;
  stride: number;
  maxLeftKey: number;
}

/**
 * A stable, branchless partition in place. Returns the number of rows that go left. Both sides stay in ascending order,
 * so that their bins are read sequentially.
 */
export function partitionRows(
  rows: Int32Array,
  { keys, start, stride, maxLeftKey }: PartitionKeys,
  scratch: Int32Array,
): number {
  let leftCount = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    rows[leftCount] = scratch[index - leftCount] = row;
    leftCount += +(keys[start + Math.imul(row, stride)] <= maxLeftKey);
  }
  for (let index = leftCount; index < rows.length; index++) rows[index] = scratch[index - leftCount];
  return leftCount;
}
