"""Runs a user's program, with hooks or without, and says how it ended."""

import ast
import random
import sys
import textwrap
import traceback
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from . import leetcode
from .crash import describe_crash
from .halting import Halter
from .job import FILE_NAME, MODULE_FOLDER, Job
from .parameters import call_to_complete
from .starter import Entry, find_entry, tests_itself, text_of
from .terminal import Terminal

type Ending = dict[str, Any]

ENTRIES = 1
# Past this, an endless recursion would run out of memory instead.
DEEPEST = 20_000


def tidy(source: str) -> str:
    """Undoes what copying and pasting does to a text. Every line keeps its number."""
    lines = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    code = [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
    if not code or not code[0][0].isspace():
        return "\n".join(lines)
    margin = len(code[0]) - len(textwrap.dedent("\n".join(code)).split("\n")[0])
    return "\n".join(line.removeprefix(code[0][:margin]) for line in lines)


def compiled(source: Any) -> CodeType:
    return compile(source, FILE_NAME, "exec", dont_inherit=True)


def line_of(error: BaseException) -> int | None:
    """The program's innermost line in a traceback."""
    line, caller_line = None, None
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILE_NAME:
            line, caller_line = number, line
        elif frame.f_code.co_qualname == "make_hooks.<locals>.enter":
            # A call that is refused is the caller's doing.
            return caller_line or line
    return line


def lacked(error: BaseException) -> str | None:
    """What the program needs, if that is something which Python has elsewhere."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        return "processes" if "multiprocessing" in error.name else error.name.lstrip("_")
    if any(frame.f_globals.get("__name__") == "pyodide.webloop" for frame, _ in traceback.walk_tb(error.__traceback__)):
        return "event loop for asyncio"
    return "threads" if "start new thread" in str(error) else None


def ending_of(error: BaseException) -> Ending:
    line = line_of(error)
    if isinstance(error, MemoryError):
        return {"ending": "memory", "line": line}
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        return {"ending": "crashed", "line": error.lineno, "message": f"{type(error).__name__}: {error.msg}"}
    if needed := lacked(error):
        return {"ending": "lacks", "line": line, "message": needed}
    message = "".join(traceback.TracebackException.from_exception(error, limit=-1).format_exception_only())
    return {"ending": "crashed", "line": line, "message": (module_place(error) + message).strip()[:1000]}


def module_place(error: BaseException) -> str:
    """Where it was raised, if that is in a file that the program imports."""
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [it for it in places if it[0] == FILE_NAME or it[0].startswith(MODULE_FOLDER)]
    if not own or own[-1][0] == FILE_NAME:
        return ""
    return f"In {own[-1][0].removeprefix(MODULE_FOLDER)}, line {own[-1][1]}: "


def offer_modules(modules: dict[str, str]) -> None:
    """They come after the standard library, so that a neighbour's `random.py` cannot stand in for it."""
    for name, source in modules.items():
        path = Path(MODULE_FOLDER, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(tidy(source), "utf-8", "replace")
    if modules:
        sys.path.append(MODULE_FOLDER.rstrip("/"))


def functions_in(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            if inner.co_name.isidentifier() and not inner.co_name.startswith("__"):
                yield inner
            yield from functions_in(inner)


def seed_all(seed: int, real_seed: Callable[[random.Random, Any, int], None] = random.Random.seed) -> None:
    """Every generator that is left to seed itself follows from the job's seed, so that its runs agree."""
    seeds = count(seed)

    def seed_one(self: random.Random, a: Any = None, version: int = 2) -> None:
        real_seed(self, next(seeds) if a is None else a, version)

    random.Random.seed = seed_one
    random.seed = seed_one.__get__(vars(random)["_inst"])
    random.seed()


def limit_recursion(limit: int, real: Callable[[int], None] = sys.setrecursionlimit) -> None:
    real(min(limit, DEEPEST))


class Program:
    def __init__(self, job: Job, code: CodeType, tree: ast.Module | None = None) -> None:
        self.job, self.code = job, code
        self.functions = list(functions_in(code))
        self.tree = tree or ast.parse(job.source)
        self.line_that_made: Callable[[object], int | None] = lambda value: None
        # Is told when the program's own code starts to run, and when it stops.
        self.set_running: Callable[[bool], None] = lambda is_running: None
        self.is_leetcode = any(function.co_name in leetcode.METHODS for function in self.functions)
        self.leetcode_method = leetcode.answering_method(self.tree, job.wants_boards)
        self.leetcode_result: dict[str, str] | None = None
        self.tests_itself = "assert" in job.source and tests_itself(self.tree)
        self.entered: set[str] = set()
        self.entry: Entry | None = None

    def run(
        self,
        terminal: Terminal,
        halter: Halter,
        on_entry: Callable[[], None],
        on_error: Callable[[], None],
        is_described: bool = True,
    ) -> Ending:
        """The first time, from the top. After that, only its entry is called. It is quicker if it is not described."""
        ending: Ending
        try:
            if not self.entry:
                self._start(terminal)
            ending = {"ending": "finished"}
            if self.entry:
                terminal.took_n = terminal.asks_size = True
                ending["linesBeforeEntry"] = terminal.lines
                on_entry()
                self.set_running(True)
                result = self.entry(terminal.job.n)
                self._note_result(result)
                ending["returned"] = text_of(result, self.job.most_output + 1)
        except BaseException as error:
            on_error()
            ending = {"unwound": line_of(error) is not None}
            if halter.cause or terminal.unanswered and not isinstance(error, SystemExit):
                ending |= {"ending": halter.cause or "asks", "line": line_of(error)}
            elif isinstance(error, SystemExit):
                ending |= {"ending": "finished"}
                if isinstance(error.code, str):
                    print(error.code, file=terminal.streams[2])
            elif is_described:
                ending |= ending_of(error) | {"crash": describe_crash(error, self.tree, self.line_that_made)}
            else:
                ending |= {"ending": "crashed"}
        self.set_running(False)
        terminal.flush()
        halter.release()
        # A limit that is reached on the last line raises nothing, but what was printed after it is lost.
        if halter.cause == "output" or halter.cause and ending["ending"] == "finished":
            ending["ending"] = halter.cause
        uncalled = self._uncalled(terminal) if is_described else None
        # A program that reads its size and prints for itself may use LeetCode's names as it likes.
        is_for_leetcode = self.entry or not terminal.answers_read and not terminal.took_n
        return ending | {
            "tookN": terminal.took_n,
            "asksSize": terminal.asks_size,
            "answersRead": terminal.answers_read,
            "uncalled": uncalled,
            "called": self.entry is not None,
            "isLeetCode": self.is_leetcode,
            "leetcode": self.leetcode_result if is_for_leetcode else None,
            "testsItself": self.tests_itself,
        }

    def _note_result(self, result: object) -> None:
        if self.leetcode_method:
            self.leetcode_result = leetcode.describe_result(self.leetcode_method, result)

    def _uncalled(self, terminal: Terminal) -> str | None:
        """The call that the program lacks, or else the name of a search that never ran."""
        idle = [it for it in self.functions if it.co_name not in self.entered]
        # Only a function that calls itself is surely the search.
        search = next((it.co_name for it in idle if it.co_name in it.co_names + it.co_freevars), None)
        if not search and (not idle or terminal.has_printed or terminal.took_n):
            return None
        return call_to_complete(self.tree, self.entered, search) or search

    def _start(self, terminal: Terminal) -> None:
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = FILE_NAME
        seed_all(self.job.seed)
        sys.__dict__.update(setrecursionlimit=limit_recursion)
        self._note_entries()
        offer_modules(self.job.modules)
        # Any other program has to import what it uses, as it does at home.
        if leetcode.solution_class(self.tree):
            leetcode.offer_usual_names(self.job.source)
        try:
            self.set_running(True)
            exec(self.code, vars(main))
        except SystemExit:
            # unittest.main() exits, and the solver is still to be called.
            if "unittest" not in sys.modules:
                raise
        self.set_running(False)
        terminal.flush()
        if self.job.called is not False and not terminal.took_n:
            has_test_report = bool({"doctest", "unittest"} & sys.modules.keys())
            has_spoken = terminal.has_printed and not has_test_report and not self.job.called
            self.entry = find_entry(
                self.tree, self.functions, vars(main), self.entered, has_spoken, self.leetcode_method
            )

    def _note_entries(self) -> None:
        """Each function reports once, so this costs the program nothing. LeetCode's method also reports its result."""

        def note(code: CodeType, offset: int) -> object:
            self.entered.add(code.co_name)
            return sys.monitoring.DISABLE

        def note_return(code: CodeType, offset: int, result: object) -> None:
            self._note_result(result)

        started, returned = sys.monitoring.events.PY_START, sys.monitoring.events.PY_RETURN
        if not sys.monitoring.get_tool(ENTRIES):
            sys.monitoring.use_tool_id(ENTRIES, "entries")
        sys.monitoring.register_callback(ENTRIES, started, note)
        sys.monitoring.register_callback(ENTRIES, returned, note_return)
        for function in self.functions:
            is_answer = function.co_qualname == f"Solution.{self.leetcode_method}"
            sys.monitoring.set_local_events(ENTRIES, function, started | returned if is_answer else started)
