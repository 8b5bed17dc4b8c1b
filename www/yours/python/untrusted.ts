// Checks on what comes out of the sandbox. Each gives the value with its type, or throws.

export const LONGEST_NAME = 80;

export function ensure(holds: boolean): asserts holds {
  if (!holds) throw new Error("Python sent back something that cannot be read.");
}

export function integer(value: unknown, least: number, most: number): number {
  ensure(typeof value === "number" && Number.isInteger(value) && value >= least && value <= most);
  return value;
}

/** Cuts a text that is too long. */
export function text(value: unknown, longest: number): string {
  ensure(typeof value === "string");
  return value.slice(0, longest);
}

export function list<Item>(value: unknown, longest: number, item: (value: unknown) => Item): Item[] {
  ensure(Array.isArray(value) && value.length <= longest);
  return value.map((each) => item(each));
}

export function fields(value: unknown): Record<string, unknown> {
  ensure(typeof value === "object" && value !== null);
  return value as Record<string, unknown>;
}
