"""Runs the listing on standard input, and prints each line that it ran with its row and col."""

import json
import sys

events = []


def trace(frame, event, _):
    if frame.f_code.co_filename != "listing":
        return None
    if event == "line":
        names = frame.f_locals
        events.append([frame.f_lineno, names.get("row", names.get("k")), names.get("col")])
    return trace


scope = {}
exec(compile(sys.stdin.read(), "listing", "exec"), scope)
sys.settrace(trace)
scope["Solution"]().solveNQueens(int(sys.argv[1]))
sys.settrace(None)
print(json.dumps(events))
