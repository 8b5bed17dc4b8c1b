// The tracer that a copy carries, in the syntax that Java, C and C++ share. docs/traces.md describes what it prints.
import type { Lifts } from "../search/lifts.ts";
import type { Search } from "../search/search.ts";
import type { Outline } from "../source/piece.ts";
import type { Dialect } from "./dialect.ts";
import type { Hooks } from "./hooks.ts";

/** Twice what a whole search of n = 8 takes. */
const MOST_EVENTS = 40_000;
/** With lines this long, the trace of n = 8 and its 92 boards fit a console that keeps 1,000 lines. */
const LINE_LENGTH = 240;
const MOST_CODES = 500;
const DEEPEST = 64;
/** What has become of the turn at each depth. */
const [OVER, OPEN, PLACED] = [0, 1, 2];
/** The kinds of event. The first three are about a square. */
const [PLACE, REMOVE, REFUSE, CALL, SOLUTION] = [0, 1, 2, 3, 4];

/** Writes events, each in full the first time and as a code after that. */
function writerText({ types, zeros }: Dialect, stamp: string): string {
  const { text, function: fn, nothing } = types;
  return `static int qs_events, qs_stopped, qs_used, qs_codes, qs_row, qs_col, qs_size;
${zeros("char", "qs_buffer", LINE_LENGTH + 100)} ${zeros("int", "qs_known", 4 * MOST_CODES)}
${fn}void qs_char(int each) { qs_buffer[qs_used++] = (char)each; qs_buffer[qs_used] = 0; }
${fn}void qs_digits(long number) { if (number > 9) qs_digits(number / 10); qs_char('0' + (int)(number % 10)); }
${fn}void qs_number(${text} before, long number) { qs_text(before); if (number < 0) qs_text("-"); qs_digits(number < 0 ? -number : number); }
${fn}void qs_flush(${nothing}) { if (qs_used > 0) { qs_text("]"); qs_print(); qs_used = 0; } }
${fn}void qs_next(${nothing}) { if (qs_used >= ${LINE_LENGTH}) qs_flush(); if (qs_used == 0) qs_text("@["); qs_events++; }
${fn}void qs_line(${text} word, long number) { qs_flush(); qs_events++; qs_number(word, number); qs_print(); qs_used = 0; }
${fn}void qs_stop(${nothing}) { if (qs_stopped == 0) { qs_flush(); qs_stopped = 1; qs_events++; qs_text("@stop"); qs_print(); qs_used = 0; } }
${fn}void qs_start(int size) {
  if (qs_events == 0) { qs_line("@source ", ${stamp}); qs_watch(); }
  if (qs_size == 0 && size > 0 && qs_stopped == 0) { qs_size = size; qs_line("@size ", size); }
}
${fn}void qs_say(int kind, ${text} word, int first, int second, int place) {
  int at = 0, row = first, col = second;
  if (qs_events >= ${MOST_EVENTS}) qs_stop();
  if (qs_stopped > 0 || qs_events == 0) return;
  qs_next();
  if (kind <= ${REFUSE}) { row -= qs_row; col -= qs_col; qs_row = first; qs_col = second; }
  while (at < qs_codes && (qs_known[4 * at] != kind || qs_known[4 * at + 1] != row || qs_known[4 * at + 2] != col || qs_known[4 * at + 3] != place)) at++;
  if (at < qs_codes) { if (at >= 52) qs_digits(at / 52); qs_char(at % 52 < 26 ? 'a' + at % 52 : 'A' + at % 52 - 26); return; }
  if (at < ${MOST_CODES}) { qs_known[4 * at] = kind; qs_known[4 * at + 1] = row; qs_known[4 * at + 2] = col; qs_known[4 * at + 3] = place; qs_codes++; }
  qs_text(word);
  if (kind != ${SOLUTION}) { qs_number(",", first); qs_number(",", second); }
  if (place > 0) qs_number(",line", place / 100);
  if (place % 100 > 1) qs_number(".", place % 100);
  qs_text(")");
}`;
}

export function tracerText(
  dialect: Dialect,
  outline: Outline,
  search: Search,
  { needsNoLift }: Lifts,
  hooks: Hooks,
  stamp: string,
): string {
  const { truth, function: fn, nothing } = dialect.types;
  const { tests, testsAfterPlacing } = hooks;
  const counted = outline.tests.filter(({ condition }) => !condition.isRange);
  // A place in the source is its line, then two digits for which condition of that line it is.
  const places = tests.map((test) => {
    const { line } = test.condition;
    return 100 * line + Math.min(99, counted.filter((it) => it.condition.line === line).indexOf(test) + 1);
  });
  const table = (numbers: number[]): string => `{${[...numbers, 0].join(", ")}}`;
  const square = "qs_rows[d], qs_cols[d]";
  const remove = `qs_say(${REMOVE}, "(remove"`;
  const liftsItself = needsNoLift && !(search.kind === "loopless" && search.shape === "grid");
  return `${writerText(dialect, stamp)}
static int qs_began, qs_depth, qs_top, qs_last;
${["qs_rows", "qs_cols", "qs_turns"].map((name) => dialect.zeros("int", name, DEEPEST)).join(" ")}
${["qs_no", "qs_yes"].map((name) => dialect.zeros("int", name, tests.length + 1)).join(" ")}
static int qs_places[] = ${table(places)};
static int qs_numbers[] = ${table(tests.map((it) => outline.tests.indexOf(it)))};
${fn}void qs_refuse(int d) {
  if (qs_turns[d] == ${OPEN}${testsAfterPlacing ? " && qs_last > 0" : ""}) { qs_turns[d] = ${OVER}; qs_say(${REFUSE}, "(refuse", ${square}, qs_last); }
}
${fn}void qs_close(int down) {
  for (; qs_top >= down && qs_top > 0; qs_top--) {
    int d = qs_top;
    qs_refuse(d);${liftsItself ? `\n    if (qs_turns[d] == ${PLACED}) ${remove}, ${square}, ${100 * search.loop.statement.line});` : ""}
    qs_turns[d] = ${OVER};
  }
}
${fn}${truth} qs_off(int d) { if (d < 1 || d >= ${DEEPEST}) qs_stop(); return qs_stopped > 0; }
${fn}int qs_begin(int size) {
  if (qs_began > 0${search.kind === "rows" ? " && qs_depth == 0" : ""}) qs_stop();
  qs_began = 1; qs_start(size);
  return qs_stopped > 0 ? 0 : ++qs_depth;
}
${fn}void qs_call(int row, int d, int line) { qs_say(${CALL}, "(call", row, d, 100 * line); }
${fn}void qs_turn(int d, int row, int col) {
  if (qs_off(d)) return;
  qs_close(d);
  qs_depth = qs_top = d; qs_rows[d] = row; qs_cols[d] = col; qs_turns[d] = ${OPEN}; qs_last = 0;
}
${fn}void qs_place(int d, int line) {
  if (d == 0) d = qs_top;
  if (d > 0 && !qs_off(d) && qs_turns[d] == ${OPEN}) { qs_turns[d] = ${PLACED}; qs_say(${PLACE}, "(place", ${square}, 100 * line); }
}
${fn}void qs_put(int row, int col, int line) {
  if (qs_turns[qs_top] == ${OPEN} && qs_rows[qs_top] == row && qs_cols[qs_top] == col) qs_place(0, line);
  else { qs_start(0); qs_say(${PLACE}, "(place", row, col, 100 * line); }
}
${fn}void qs_undo(int d, int line) {
  if (qs_off(d)) return;
  qs_close(d + 1);
  if (qs_turns[d] == ${PLACED}) { qs_turns[d] = ${OVER}; ${remove}, ${square}, 100 * line); }
}
${fn}void qs_lift(int d, int row, int col, int line) {
  if (d == 0) { d = qs_top; while (d > 0 && qs_turns[d] != ${PLACED}) d--; }
  if (d > 0 && !qs_off(d) && qs_rows[d] == row && qs_cols[d] == col) { qs_undo(d, line); return; }
  qs_refuse(qs_top);
  ${remove}, row, col, 100 * line);
}
${fn}void qs_finish(int d) { if (!qs_off(d)) { qs_close(d); qs_depth = d - 1; } }
${fn}void qs_solution(int line) { qs_say(${SOLUTION}, "(solution", 0, 0, 100 * line); }
${fn}${truth} qs_test(int at, ${truth} value) {
  if (qs_stopped == 0 && qs_events > 0) { qs_last = qs_places[at]; if (value) qs_yes[at]++; else qs_no[at]++; }
  return value;
}
${fn}${truth} qs_end(${nothing}) {
  int at;
  if (qs_stopped < 2 && qs_events > 0) {
    qs_refuse(qs_top);
    for (at = 0; at < ${tests.length}; at++) { qs_next(); qs_number("(test,", qs_numbers[at]); qs_number(",", qs_no[at]); qs_number(",", qs_yes[at]); qs_text(")"); }
    qs_stopped = 2;
    qs_line("@end ", qs_events + 1);
  }
  return qs_events >= 0;
}
${fn}void qs_crash(int number) { if (qs_stopped < 2) { qs_refuse(qs_top); qs_line("@crash ", number); qs_end(); } }`;
}
