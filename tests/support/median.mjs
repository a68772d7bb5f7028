/** Of an odd count of numbers. */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[(numbers.length - 1) / 2];
