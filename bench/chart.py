"""The chart of docs/reference/performance.md."""

LABELS, PANEL, ROW, TOP = 170, 290, 24, 58
SERIES = (("library", "#1f6fb2"), ("by hand", "#e08a1e"))
TITLES = ("GCC -O2", "GCC -O0")


def _text(x: float, y: float, words: object, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{words}</text>'


def _bar(x: float, y: float, length: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{length:.1f}" height="9" fill="{colour}"/>'


def instruction_chart(counts: dict[str, list[tuple[int, int]]]) -> str:
    """`counts` has, for each pair and each title, the library's count and the twin's."""
    width, height = LABELS + PANEL * len(TITLES), TOP + ROW * len(counts) + 8
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        ' font-family="sans-serif" font-size="12">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        _text(10, 20, "Instructions in each function, by disassembly", 'font-weight="bold"'),
    ]
    for side, (name, colour) in enumerate(SERIES):
        x = width - 180 + 85 * side
        parts += [_bar(x, 11, 14, colour), _text(x + 19, 20, name)]
    for row, name in enumerate(counts):
        parts.append(_text(LABELS - 10, TOP + ROW * row + 14, name, 'text-anchor="end"'))
    for panel, title in enumerate(TITLES):
        left = LABELS + PANEL * panel
        scale = (PANEL - 40) / max(max(pairs[panel]) for pairs in counts.values())
        parts.append(_text(left, TOP - 10, title, 'font-weight="bold"'))
        for row, pairs in enumerate(counts.values()):
            for side, count in enumerate(pairs[panel]):
                y = TOP + ROW * row + 10 * side
                parts.append(_bar(left, y, count * scale, SERIES[side][1]))
                parts.append(_text(left + count * scale + 4, y + 8, count, 'font-size="9"'))
    return "\n".join([*parts, "</svg>\n"])
