export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

export const hasBit = (mask: number | undefined, bit: number): boolean => (((mask ?? 0) >>> bit) & 1) === 1;
