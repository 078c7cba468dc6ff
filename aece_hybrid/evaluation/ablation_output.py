"""An ablation's tables and plots."""

from pathlib import Path

import msgspec
from matplotlib.figure import Figure

from aece_hybrid.evaluation.ablation import Result
from aece_hybrid.evaluation.ablation_systems import SYSTEMS
from aece_hybrid.formats.atomic import atomic_path

_AXIS = "Exact-span F1, with 95% interval"


def markdown_table(results: list[Result]) -> str:
    lines = [
        "| System | Trained on | P | R | Span F1 (95% interval) | Token F1 | Gain (95% interval) |",
        "|---|--:|--:|--:|---|--:|---|",
    ]
    for result in results:
        system, span = SYSTEMS[result.system], result.scores.span
        cells = [
            system.title,
            f"{result.n_train:,}" if system.recipe else "",
            f"{span.precision:.3f}",
            f"{span.recall:.3f}",
            result.f1.describe(),
            f"{result.scores.token.f1:.3f}",
            f"{result.gain.describe(signed=True)} over `{system.baseline}`" if result.gain else "",
        ]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"


def write_results(folder: Path, method: str, table: list[Result], curve: list[Result]) -> str:
    """Write results.md, results.json and the plots, and return the Markdown."""
    text = f"{method}\n\n{markdown_table(table)}"
    if curve:
        text += f"\nLearning curve:\n\n{markdown_table(curve)}"
    data = {
        name: [vars(result) | {"scores": result.scores.to_dict()} for result in results]
        for name, results in (("table", table), ("curve", curve))
    }
    encoded = msgspec.json.format(msgspec.json.encode({"method": method} | data))
    for name, content in (("results.md", text.encode()), ("results.json", encoded)):
        with atomic_path(folder / name) as scratch:
            scratch.write_bytes(content)
    for name, draw, results in (("table.png", _bars, table), ("curve.png", _curves, curve)):
        if results:
            with atomic_path(folder / name) as scratch:
                draw(results).savefig(scratch, format="png", dpi=110)
    return text


def _margins(results: list[Result]) -> list[list[float]]:
    return [
        [max(result.f1.value - result.f1.low, 0) for result in results],
        [max(result.f1.high - result.f1.value, 0) for result in results],
    ]


def _bars(results: list[Result]) -> Figure:
    figure = Figure((7.5, 1 + 0.32 * len(results)), layout="constrained")
    axes = figure.subplots()
    titles = [SYSTEMS[result.system].title for result in results]
    bars = axes.barh(titles, [r.f1.value for r in results], xerr=_margins(results), color="#6f9fd8")
    axes.bar_label(bars, fmt="%.3f", padding=4)
    axes.set(xlabel=_AXIS, xlim=(0, 1))
    axes.invert_yaxis()
    return figure


def _curves(results: list[Result]) -> Figure:
    figure = Figure((7.5, 4), layout="constrained")
    axes = figure.subplots()
    for name in dict.fromkeys(result.system for result in results):
        points = [result for result in results if result.system == name]
        sizes, values = [point.n_train for point in points], [point.f1.value for point in points]
        axes.errorbar(
            sizes, values, _margins(points), fmt="o-", capsize=3, label=SYSTEMS[name].title
        )
    axes.set(xscale="log", xlabel="Training reviews", ylabel=_AXIS)
    axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
    axes.minorticks_off()
    axes.legend()
    return figure
