/**
 * An array for sums of fractions. A typed array is slow to allocate, and one filled with whole
 * zeros is converted when it gets its first fraction; -0 is stored as a fraction from the start.
 */
export const zeros = (length: number): number[] => new Array<number>(length).fill(-0);
