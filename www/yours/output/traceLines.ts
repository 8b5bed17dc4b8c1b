export type TraceLanguage = "python" | "java" | "c" | "cpp" | "go" | "javascript" | "rust";

/** The one line to add where a queen is placed. It uses the language's ordinary way to print. */
export const TRACE_LINES: Record<TraceLanguage, { label: string; line: string }> = {
  python: { label: "Python", line: 'print("@place", row, col)' },
  java: { label: "Java", line: 'System.out.println("@place " + row + " " + col);' },
  c: { label: "C", line: 'printf("@place %d %d\\n", row, col);' },
  cpp: { label: "C++", line: 'std::cout << "@place " << row << " " << col << "\\n";' },
  go: { label: "Go", line: 'fmt.Println("@place", row, col)' },
  javascript: { label: "JavaScript", line: 'console.log("@place " + row + " " + col);' },
  rust: { label: "Rust", line: 'println!("@place {row} {col}");' },
};
