"""Reads trace-event JSON by the rules of Perfetto's importer, and checks that its slices nest."""

import json
from decimal import Decimal
from typing import Any, NamedTuple

TURNS = "(running task)"
OUTSIDE = "(outside any task)"


class Slice(NamedTuple):
    """Times are in nanoseconds, so without a clock rate a tick is 1,000."""

    name: str
    track: str
    start: int
    end: int
    depth: int
    args: dict[str, Any]
    pid: int
    tid: int


class Trace(NamedTuple):
    slices: list[Slice]  # In the order of the file.
    processes: dict[int, str]
    tracks: dict[tuple[int, int], str]
    notes: list[tuple[int, str]]  # The pid and the name of each instant.
    lost: dict[int, int]  # The records that were overwritten, by pid.


def _require(holds: bool, *what: object) -> None:
    if not holds:
        raise AssertionError(what)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    _require(len(dict(pairs)) == len(pairs), "A key comes twice.", pairs)
    return dict(pairs)


def _nanoseconds(microseconds: int | Decimal) -> int:
    above, below = microseconds.as_integer_ratio()
    _require(above >= 0 and above * 1000 % below == 0, "This is not a time.", microseconds)
    return above * 1000 // below


def events(log: str) -> list[dict[str, Any]]:
    """Of the first trace in a log. If that is cut off, those of its whole lines."""
    lines = [line.rstrip("\r") for line in log.split("\n")]
    lines = lines[lines.index("[") + 1:]
    if "]" in lines:
        lines = lines[:lines.index("]")]
        json.loads("[" + "\n".join(lines) + "]")
    else:
        lines.pop()
    return [json.loads(line.removesuffix(","), parse_float=Decimal, object_pairs_hook=_object) for line in lines]


def _with_depths(slices: list[Slice]) -> list[Slice]:
    result = list(slices)
    open_ends: dict[tuple[int, int], list[int]] = {}
    for index, one in sorted(enumerate(slices), key=lambda pair: (pair[1].start, -pair[1].end)):
        ends = open_ends.setdefault((one.pid, one.tid), [])
        while ends and ends[-1] <= one.start:
            ends.pop()
        _require(not ends or one.end <= ends[-1], "This overlaps a slice that does not hold it.", one)
        result[index] = one._replace(depth=len(ends))
        ends.append(one.end)
    return result


def parse(log: str) -> Trace:
    """Raises AssertionError if a slice has no named track, or if two on one track do not nest."""
    trace = Trace([], {}, {}, [], {})
    for event in events(log):
        name, pid, tid, args = event["name"], event["pid"], event["tid"], event.get("args", {})
        if event["ph"] == "M":
            names, key = {"process_name": (trace.processes, pid), "thread_name": (trace.tracks, (pid, tid))}[name]
            _require(key not in names, "This is named twice.", event)
            names[key] = args["name"]
        elif event["ph"] == "i":
            _nanoseconds(event["ts"])
            trace.notes.append((pid, name))
            if "lost_records" in args:
                trace.lost[pid] = args["lost_records"]
        else:
            _require(event["ph"] == "X" and pid in trace.processes and (pid, tid) in trace.tracks, "This has no track.", event)
            start = _nanoseconds(event["ts"])
            trace.slices.append(Slice(name, trace.tracks[pid, tid], start, start + _nanoseconds(event["dur"]), 0, args, pid, tid))
    return trace._replace(slices=_with_depths(trace.slices))
