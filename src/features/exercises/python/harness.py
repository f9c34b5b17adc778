"""Runs a learner's code and then an exercise's tests. The browser and the test suite both use this file."""

import ast
import builtins
import io
import json
import linecache
import numbers
import sys
import traceback
import types

FILE = "main.py"
TOLERANCE = 1e-6
MAX_OUTPUT = 10_000
MAX_TEXT = 2_000
MAX_FRAMES = 8


def same(actual, expected):
    """Equality, except that floats at any depth may differ by TOLERANCE."""
    if actual == expected:
        return True
    if isinstance(actual, numbers.Real) and isinstance(expected, numbers.Real):
        try:
            return abs(actual - expected) <= TOLERANCE
        except OverflowError:
            return False
    if isinstance(actual, (float, complex)) and isinstance(expected, complex):
        return abs(actual - expected) <= TOLERANCE
    for sequence in (list, tuple):
        if isinstance(actual, sequence) and isinstance(expected, sequence):
            return len(actual) == len(expected) and all(map(same, actual, expected))
    if isinstance(actual, dict) and isinstance(expected, dict):
        return same_unordered(actual.items(), expected.items())
    if isinstance(actual, (set, frozenset)) and isinstance(expected, set):
        return same_unordered(actual, expected)
    return False


def same_unordered(actual, expected):
    return (
        len(actual) == len(expected)
        and all(any(same(one, other) for other in expected) for one in actual)
        and all(any(same(one, other) for one in actual) for other in expected)
    )


def shorten(text):
    return text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "…"


def describe(error):
    """Python's own report, with only the learner's innermost frames."""
    report = traceback.TracebackException.from_exception(error)
    frames = [frame for frame in report.stack if frame.filename == FILE][-MAX_FRAMES:]
    lines = traceback.StackSummary.from_list(frames).format()
    return "".join(map(shorten, [*lines, *report.format_exception_only()])).rstrip()


class Output(io.TextIOBase):
    """Passes text on as it is printed, so that it survives a run that has to be stopped."""

    def __init__(self, emit):
        self.emit = emit
        self.room = MAX_OUTPUT

    def write(self, text):
        if text and self.room >= 0:
            self.emit(type="output", text=text[: self.room], cut=len(text) > self.room)
            self.room -= len(text)
        return len(text)


def check(test, names):
    try:
        actual = eval(compile(test["call"], "<test>", "eval"), names)
        return {"passed": same(actual, ast.literal_eval(test["expected"])), "actual": shorten(repr(actual))}
    except BaseException as error:
        return {"passed": False, "error": describe(error)}


def run(request_json, send):
    """Calls `send` with the JSON of each event: output, then an error or one result for each test."""
    request = json.loads(request_json)
    code = request["code"]

    def emit(**event):
        send(json.dumps(event))

    # A module of its own for each run; dataclasses and pickle look it up by name.
    module = types.ModuleType("__main__")
    module.__builtins__ = dict(vars(builtins))
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    before = sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"]
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = Output(emit)
    sys.modules["__main__"] = module
    try:
        exec(compile(code, FILE, "exec"), vars(module))
    except BaseException as error:
        emit(type="error", text=describe(error))
    else:
        for test in request["tests"]:
            emit(type="result", result=check(test, vars(module)))
    finally:
        sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"] = before


# Pyodide returns the value of a script's last expression.
run
