// Checks and bounds the reports of one job, and makes an Execution of them.

import type { Ending } from "../../engine/engine.ts";
import { plural } from "../../ui/format.ts";
import { type Calls, labelled } from "./callLabels.ts";
import { callTreeOf } from "./calls.ts";
import { checkAt } from "./checks.ts";
import type { Execution, TriedEdit } from "./execution.ts";
import { Journal } from "./journal.ts";
import { type Limit, PYTHON_LIMITS, stoppedBecause } from "./limits.ts";
import { describeMoment } from "./moment.ts";
import { readOutline } from "./outline.ts";
import type { Job } from "./protocol.ts";
import { LONGEST_TEXT, readCrash, readEdit, readNotes, readResult } from "./reports.ts";
import { ensure, fields, integer, LONGEST_NAME, list, text } from "./untrusted.ts";

const MOST_CHARACTERS = 100_000_000;
const MOST_REPORTS = 50_000;
const LARGEST_PIECE = 1 << 22;
const NO_OUTLINE = { names: [], scopes: [{ name: "", parameters: [], visible: [] }], shared: [], loops: [] };

export class Receiver {
  /** What the sandbox said of itself at the end. A used one will do for the same program, and for no other. */
  sandbox: "clean" | "used" | "broken" = "broken";
  private readonly job: Job;
  private readonly lines: number;
  private readonly start = performance.now();
  private journal: Journal;
  private found: Execution["found"] = { n: null, isGiven: true, base: 0, board: null, candidates: [] };
  private output = "";
  private readonly notes: number[] = [];
  private readonly edits: TriedEdit[] = [];
  private characters = 0;
  private reports = 0;

  constructor(job: Job) {
    this.job = job;
    this.lines = job.source.split(/\r\n?|\n/).length;
    this.journal = new Journal(readOutline(NO_OUTLINE, this.lines), 0);
  }

  /** Gives the result once the job is over, or must be ended. */
  take(report: unknown): Execution | undefined {
    try {
      const { json, words } = fields(report);
      ensure(typeof json === "string");
      this.characters += json.length;
      if (this.characters > MOST_CHARACTERS || ++this.reports > MOST_REPORTS) return this.stop("full");
      const message = fields(JSON.parse(json));
      if (message.kind === "alive") return undefined;
      if (message.kind === "end") return this.end(message);
      if (message.kind === "piece") return this.piece(message, words);
      if (message.kind === "edit") this.edits.push(readEdit(message, this.job.n, this.lines));
      else {
        ensure(message.kind === "begin");
        this.begin(message);
      }
      return undefined;
    } catch {
      return this.result({ kind: "stopped", line: null, message: "Python sent back something that cannot be read." });
    }
  }

  /** Ends the job from outside. */
  stop(cause: Limit | "user" | "silence"): Execution {
    const ending = this.stopped(cause, this.journal.head.frame.line || this.journal.head.line || null);
    return { ...this.result(ending), facts: { fellSilent: cause === "silence" } };
  }

  private stopped(cause: Limit | "user" | "silence" | "clock" | "work", line: number | null): Omit<Ending, "crash"> {
    const seconds = plural(Math.max(1, Math.round((performance.now() - this.start) / 1000)), "second");
    if (cause === "user") return { kind: "cancelled", line, message: "You stopped the program." };
    if (cause === "silence" || cause === "clock") return { kind: "overdue", line, message: seconds };
    if (cause !== "work") return { kind: "stopped", line, message: stoppedBecause(cause) };
    const work = `${this.job.work / 1e6} million loop turns and calls`;
    return { kind: "slow", line, message: this.job.seconds > 0 ? seconds : work };
  }

  private begin(message: Record<string, unknown>): void {
    const candidates = list(message.candidates, 1000, (name) => text(name, LONGEST_NAME));
    const board = message.board === null ? null : text(message.board, LONGEST_NAME);
    ensure(board === null || candidates.includes(board));
    const n = message.n === null ? null : integer(message.n, 1, board === null ? 99 : PYTHON_LIMITS.n);
    this.journal = new Journal(readOutline(message, this.lines), board === null ? 0 : (n ?? 0));
    this.found = { n, isGiven: message.isGiven === true, base: message.base === 1 ? 1 : 0, board, candidates };
  }

  private piece(message: Record<string, unknown>, words: unknown): Execution | undefined {
    const { journal } = this;
    ensure(words instanceof Int32Array);
    // The tracer keeps to the limits by itself. These hold a program that has got round it.
    if (journal.head.at + words.length > PYTHON_LIMITS.words + LARGEST_PIECE) return this.stop("full");
    for (const each of list(message.texts, LARGEST_PIECE, (each) => text(each, LONGEST_TEXT))) journal.texts.push(each);
    this.output += text(message.output, 2 * PYTHON_LIMITS.output - this.output.length);
    const room = 4 * PYTHON_LIMITS.output + 4 - this.notes.length;
    for (const note of readNotes(message.notes).slice(0, room)) this.notes.push(note);
    journal.append(words);
    return undefined;
  }

  private end(message: Record<string, unknown>): Execution {
    const { ending: kind, sandbox } = message;
    const line = message.line == null ? null : Math.min(integer(message.line, 0, 1e6), this.lines) || null;
    const result = readResult(message);
    const crash = message.crash == null ? null : readCrash(fields(message.crash), this.lines);
    this.sandbox = sandbox === "clean" || sandbox === "used" ? sandbox : "broken";
    if ((result.returned?.length ?? 0) > PYTHON_LIMITS.output) return this.result(this.stopped("output", null));
    const isLimit = kind === "work" || kind === "full" || kind === "output" || kind === "memory" || kind === "depth";
    ensure(isLimit || kind === "finished" || kind === "crashed" || kind === "lacks" || kind === "asks");
    const ending = isLimit
      ? this.stopped(kind === "work" && message.isOverdue === true ? "clock" : kind, line)
      : ({ kind, line, message: text(message.message ?? "", 1000), crash } as const);
    return {
      // An exception empties the stack on its way out. The recording ends where it was raised.
      ...this.result(ending, (message.unwound === true && this.journal.raisedAt) || undefined),
      ...result,
      work: integer(message.work ?? 0, 0, Number.MAX_SAFE_INTEGER),
      uncalled: message.uncalled == null ? null : text(message.uncalled, 5 * LONGEST_NAME),
      sizes: list(message.sizes ?? [], 100, (size) => integer(size, -1e9, 1e9)),
      facts: {
        tookN: message.tookN === true,
        asksSize: message.asksSize === true,
        answersRead: integer(message.answersRead ?? 0, 0, PYTHON_LIMITS.input + 1),
        testsItself: message.testsItself === true,
        called: message.called === true,
        isLeetCode: message.isLeetCode === true,
        isMalformed: message.isMalformed === true,
        hasMoreEdits: message.hasMoreEdits === true,
      },
    };
  }

  private result(ending: Omit<Ending, "crash"> & Partial<Ending>, raisedAt?: number): Execution {
    const { journal, output } = this;
    const moments = raisedAt ?? journal.head.moment;
    const within = (moment: number): number => Math.max(0, Math.min(Math.trunc(moment) || 0, moments));
    const moveCount = journal.momentOfMove.findLastIndex((moment) => moment <= (raisedAt ?? moments + 1)) + 1;
    let calls: Calls | undefined;
    return {
      n: this.job.n,
      output,
      notes: this.notes,
      returned: null,
      leetcode: null,
      linesBeforeEntry: 0,
      work: 0,
      uncalled: null,
      ending: { crash: null, ...ending },
      facts: {},
      edits: this.edits,
      milliseconds: performance.now() - this.start,
      found: this.found,
      sizes: [],
      moves: new Uint32Array(journal.moves).subarray(0, moveCount * 4),
      momentOfMove: new Uint32Array(journal.momentOfMove).subarray(0, moveCount).map(within),
      moments,
      momentAt(wanted, depth) {
        const moment = describeMoment(journal, within(wanted), depth);
        const printed = within(wanted) === moments ? output.length : Math.min(moment.printed, output.length);
        return { ...moment, printed };
      },
      structure: journal.outline.structure,
      calls() {
        calls ??= labelled(callTreeOf(journal, moments, ending.kind === "finished"), journal);
        return calls;
      },
      checkAt: (moment) => checkAt(journal, within(moment)),
      momentOfOutput: (characters) => within(journal.momentOfOutput(characters)),
    };
  }
}
