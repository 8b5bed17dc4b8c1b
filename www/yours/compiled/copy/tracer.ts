// The tracer that a copy carries, in the syntax that Java, C and C++ share. crates/judge/src/trace/copy.rs reads what it prints.
import type { Dialect } from "./dialect.ts";
import type { Hooks } from "./hooks.ts";
import type { Outline } from "./outline.ts";
import type { Search } from "./search.ts";

/** About 100 KB, which holds all of n = 7. */
const MOST_LINES = 5000;
const DEEPEST = 64;
/** What has become of the turn at each depth. */
const [OVER, OPEN, PLACED] = [0, 1, 2];

export function tracerText(
  dialect: Dialect,
  outline: Outline,
  search: Search,
  { tests, isDeferred }: Hooks,
  stamp: string,
): string {
  const { text, truth } = dialect.types;
  const none = dialect.tracer ? "" : "void";
  const counted = outline.tests.filter(({ condition }) => !condition.isRange);
  // A place in the source is its line, then two digits for which condition of that line it is.
  const places = tests.map((test) => {
    const { line } = test.condition;
    return 100 * line + Math.min(99, counted.filter((it) => it.condition.line === line).indexOf(test) + 1);
  });
  const table = (numbers: number[]): string => `{${[...numbers, 0].join(", ")}}`;
  const square = "2, qs_rows[d], qs_cols[d]";
  return `static int qs_lines, qs_stopped, qs_depth, qs_top, qs_last;
${["qs_rows", "qs_cols", "qs_turns"].map((name) => dialect.zeros(name, DEEPEST)).join(" ")}
${["qs_no", "qs_yes"].map((name) => dialect.zeros(name, tests.length + 1)).join(" ")}
static int qs_places[] = ${table(places)};
static int qs_numbers[] = ${table(tests.map((it) => outline.tests.indexOf(it)))};
static void qs_more(int number) { qs_text(" "); qs_number(number); }
static void qs_stop(${none}) { if (qs_stopped == 0) { qs_stopped = 1; qs_lines++; qs_text("@stop\\n"); } }
static void qs_say(${text} word, int count, int first, int second, int place) {
  if (qs_lines >= ${MOST_LINES}) qs_stop();
  if (qs_stopped > 0) return;
  qs_lines++; qs_text(word);
  if (count > 0) qs_more(first);
  if (count > 1) qs_more(second);
  if (place > 0) { qs_text(" line"); qs_more(place / 100); }
  if (place % 100 > 1) { qs_text("."); qs_number(place % 100); }
  qs_text("\\n");
}
static void qs_refuse(int d) {
  if (qs_turns[d] == ${OPEN}${isDeferred ? " && qs_last > 0" : ""}) { qs_turns[d] = ${OVER}; qs_say("@refuse", ${square}, qs_last); }
}
static void qs_close(int down) {
  for (; qs_top >= down && qs_top > 0; qs_top--) {
    int d = qs_top;
    qs_refuse(d);${search.goesUnaided ? `\n    if (qs_turns[d] == ${PLACED}) qs_say("@remove", ${square}, ${100 * search.loop.statement.line});` : ""}
    qs_turns[d] = ${OVER};
  }
}
static ${truth} qs_off(int d) { if (d < 1 || d >= ${DEEPEST}) qs_stop(); return qs_stopped > 0; }
static int qs_begin(int size) {
  if (qs_lines == 0) { qs_lines++; qs_text("@source ${stamp}\\n"); qs_watch(); if (size > 0) qs_say("@size", 1, size, 0, 0); }
  else if (${search.calls.length > 0 ? "qs_depth == 0" : "qs_lines > 0"}) qs_stop();
  return qs_stopped > 0 ? 0 : ++qs_depth;
}
static void qs_call(int row, int d, int line) { qs_say("@call", 2, row, d, 100 * line); }
static void qs_turn(int d, int row, int col) {
  if (qs_off(d)) return;
  qs_close(d);
  qs_depth = qs_top = d; qs_rows[d] = row; qs_cols[d] = col; qs_turns[d] = ${OPEN}; qs_last = 0;
}
static void qs_place(int d, int line) {
  if (!qs_off(d) && qs_turns[d] == ${OPEN}) { qs_turns[d] = ${PLACED}; qs_say("@place", ${square}, 100 * line); }
}
static void qs_undo(int d, int line) {
  if (qs_off(d)) return;
  qs_close(d + 1);
  if (qs_turns[d] == ${PLACED}) { qs_turns[d] = ${OVER}; qs_say("@remove", ${square}, 100 * line); }
}
static void qs_lift(int d, int row, int col, int line) {
  if (d > 0 && !qs_off(d) && qs_rows[d] == row && qs_cols[d] == col) qs_undo(d, line);
  else qs_say("@remove", 2, row, col, 100 * line);
}
static void qs_finish(int d) { if (!qs_off(d)) { qs_close(d); qs_depth = d - 1; } }
static void qs_solution(int line) { qs_say("@solution", 0, 0, 0, 100 * line); }
static ${truth} qs_test(int at, ${truth} value) {
  if (qs_stopped == 0) { qs_last = qs_places[at]; if (value) qs_yes[at]++; else qs_no[at]++; }
  return value;
}
static void qs_end(${none}) {
  int at;
  if (qs_stopped > 1 || qs_lines == 0) return;
  qs_refuse(qs_top);
  for (at = 0; at < ${tests.length}; at++) {
    qs_lines++; qs_text("@test"); qs_more(qs_numbers[at]); qs_more(qs_no[at]); qs_more(qs_yes[at]); qs_text("\\n");
  }
  qs_stopped = 2; qs_text("@end"); qs_more(qs_lines + 1); qs_text("\\n");
}`;
}

/** C needs these before their first use. */
export const signaturesIn = (tracer: string): string[] => tracer.match(/^static \w+ qs_\w+\([^)]*\)/gm) ?? [];
