"""Runs the listing on standard input, and prints each line that it ran with its row and col."""

import json
import sys

events = []


def trace(frame, event, _):
    if frame.f_code.co_filename != "listing":
        return None
    if event == "line":
        events.append([frame.f_lineno, frame.f_locals.get("row"), frame.f_locals.get("col")])
    return trace


scope = {}
exec(compile(sys.stdin.read(), "listing", "exec"), scope)
sys.settrace(trace)
scope["Solution"]().solveNQueens(int(sys.argv[1]))
sys.settrace(None)
print(json.dumps(events))
