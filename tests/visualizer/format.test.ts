import { expect, test } from "vitest";
import { count, duration } from "../../www/ui/format.ts";

test.each([
  [-1234, "-1,234"],
  [0.1 + 0.2, "0.3"],
  [1234.5678, "1,234.5678"],
  [234907967154122528n, "234,907,967,154,122,528"],
])("%s is written as %s", (value, text) => expect(count(value)).toBe(text));

test.each([
  [0.0234, "0.02 ms"],
  [12.34, "12.3 ms"],
  [1234, "1.23 s"],
  [150_000, "2.5 min"],
])("%s ms is written as %s", (value, text) => expect(duration(value)).toBe(text));
