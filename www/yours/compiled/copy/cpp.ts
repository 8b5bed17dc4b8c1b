import { c, included, PRINTF } from "./c.ts";
import type { Dialect } from "./dialect.ts";

const SHOW = `template <class T> void qs_show(const T &value) { cout << value; }
void qs_show(const string &row) { cout << '"' << row << '"'; }
template <class T> void qs_show(const vector<T> &all) {
  cout << '[';
  for (size_t at = 0; at < all.size(); at++) { cout << (at ? "," : ""); qs_show(all[at]); }
  cout << ']';
}`;
const HEADERS = "algorithm array bitset cmath cstdlib cstring functional iostream map numeric set stack string";

export const cpp: Dialect = {
  ...c,

  // The trace is printed to the same stream as the program's output, so that the two stay in order.
  host(tracer, code) {
    const stream = /\bstd\b/.test(code) ? "std::cout" : "cout";
    const streamed = `static void qs_text(const char *text) { ${stream} << text; ${stream}.flush(); }
static void qs_number(int number) { ${stream} << number; }`;
    return `${/\bcout\b/.test(code) ? streamed : PRINTF}
struct qs_watcher { ~qs_watcher() { qs_end(); } };
static void qs_watch(void) { static qs_watcher watcher; }
${tracer}`;
  },

  main({ piece, name, returns, className, n }) {
    if (piece.statement.sets.length > 1) return null;
    const call = `${className ? `(new ${className}())->` : ""}${name}(${n})`;
    const body = /\b(void|bool)$/.test(returns) ? `${call};` : `qs_show(${call}); cout << endl;`;
    const head = included(`${HEADERS} unordered_map unordered_set vector`, "using namespace std;\n");
    return { head, hooks: [], tail: `${SHOW}\nint main() { ${body} }` };
  },

  file: () => ({ fileName: "queens.cpp", command: "g++ queens.cpp -o queens && ./queens" }),
};
