"""Label Studio tasks. A cause is labelled with its emotion, and a relation ties it to its cue."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from aece_hybrid.causes import Cause, Review, Span
from aece_hybrid.corpus.entries import Entry, attempt
from aece_hybrid.corpus.standoff import span_at
from aece_hybrid.errors import AeceError
from aece_hybrid.formats.corpus import emotion_name, identity, make_review, numbered_lines

CUE_LABEL = "cue"


class _Value(msgspec.Struct):
    start: int
    end: int
    labels: list[str]
    text: str | None = None


class _Result(msgspec.Struct):
    type: str
    id: str | int | None = None
    value: dict[str, Any] = {}
    from_id: str | int | None = None
    to_id: str | int | None = None


class _Annotation(msgspec.Struct):
    result: list[_Result]
    was_cancelled: bool = False
    ground_truth: bool = False


class _Task(msgspec.Struct):
    data: dict[str, Any]
    id: int | str | None = None
    annotations: list[_Annotation] = []


def _region(id: str, span: Span, label: str) -> dict[str, Any]:
    value = {"start": span.start, "end": span.end, "text": span.text, "labels": [label]}
    return {"id": id, "from_name": "label", "to_name": "text", "type": "labels", "value": value}


def _task(review: Review, key: str) -> dict[str, Any]:
    regions, relations = {}, []
    for cause in review.causes:
        cause_id = f"cause-{cause.start}"
        regions[cause_id] = _region(cause_id, cause, cause.emotion)
        if cause.cue:
            cue_id = f"cue-{cause.cue.start}-{cause.cue.end}"
            regions[cue_id] = _region(cue_id, cause.cue, CUE_LABEL)
            relations.append(
                {"type": "relation", "from_id": cause_id, "to_id": cue_id, "direction": "right"}
            )
    result = [*regions.values(), *relations]
    return {"data": {**identity(review), "text": review.text}, key: [{"result": result}]}


def label_studio_lines(reviews: Iterable[Review], key: str = "annotations") -> list[str]:
    """An array of tasks, whose causes are finished `annotations` or `predictions` to correct."""
    tasks = (msgspec.json.encode(_task(review, key)).decode() for review in reviews)
    return ["[", ",\n".join(tasks), "]"]


def _selected_span(text: str, value: _Value) -> Span:
    def units(offset: int) -> int:
        return len(text.encode("utf-16-le")[: 2 * offset].decode("utf-16-le", "ignore"))

    def comparable(words: str) -> list[str]:
        # The editor saves a line break in a selection as a backslash and an n.
        return words.replace("\\n", " ").split()

    # A browser counts most emoji as two characters, and some exports keep its count.
    for count in int, units:
        start, end = count(value.start), count(value.end)
        if value.text is None or comparable(text[start:end]) == comparable(value.text):
            return span_at(text, start, end)
    return Span(value.start, value.end, value.text or "")


def _causes(text: str, annotation: _Annotation, emotion: str) -> frozenset[Cause]:
    causes, cues = {}, {}
    for index, result in enumerate(annotation.result):
        if result.type != "labels":
            continue
        value = msgspec.convert(result.value, _Value)
        span = _selected_span(text, value)
        if len(value.labels) != 1:
            raise AeceError(f"{span.text!r} has the labels {value.labels}. Give it exactly one.")
        [label] = value.labels
        key = (index,) if result.id is None else result.id
        if label.lower() == CUE_LABEL:
            cues[key] = span
        else:
            name = emotion if label.lower() == "cause" else emotion_name(label)
            causes[key] = Cause(span.start, span.end, span.text, name)
    loose = dict(cues)
    for link in (result for result in annotation.result if result.type == "relation"):
        for cause_id, cue_id in (link.from_id, link.to_id), (link.to_id, link.from_id):
            if cause_id in causes and cue_id in cues:
                if causes[cause_id].cue not in (None, cues[cue_id]):
                    raise AeceError(f"{causes[cause_id].text!r} is tied to two cues. Keep one.")
                causes[cause_id] = msgspec.structs.replace(causes[cause_id], cue=cues[cue_id])
                loose.pop(cue_id, None)
    for cue in loose.values():
        raise AeceError(f"the cue {cue.text!r} has no relation to a cause. Add one, or delete it.")
    return frozenset(causes.values())


def _review(stored: Any, column: str, emotion: str) -> Review:
    try:
        task = msgspec.convert(stored, _Task)
        if not isinstance(text := task.data.get(column), str):
            raise AeceError(f"no {column!r} among {list(task.data)}. Name the text with --column.")
        done = [annotation for annotation in task.annotations if not annotation.was_cancelled]
        chosen = [annotation for annotation in done if annotation.ground_truth] or done
        versions = {_causes(text, annotation, emotion) for annotation in chosen}
    except msgspec.ValidationError as error:
        raise AeceError(f"{error}. Export from Label Studio as JSON, not JSON-MIN.") from None
    if not versions:
        raise AeceError("it has not been annotated.")
    if len(versions) > 1:
        raise AeceError("its annotations disagree. Keep one, or mark one as ground truth.")
    return make_review(text, versions.pop(), task.data.get("id", task.id), task.data.get("domain"))


def read_label_studio(path: Path, column: str | None, emotion: str) -> Iterator[Entry]:
    """Read a JSON export. `emotion` is for spans that are labelled only as `cause`."""
    try:
        tasks = msgspec.json.decode(
            "\n".join(line for _, line in numbered_lines(path)), type=list[dict]
        )
    except (msgspec.DecodeError, RecursionError) as error:
        raise AeceError(
            f"not a Label Studio export: {error}. Name its format with --from.", path
        ) from None
    if tasks and not any("data" in task for task in tasks):
        raise AeceError(
            'no task has "data". Export from Label Studio as JSON, not JSON-MIN. For other JSON, '
            "such as the output of `aece extract`, add --from table.",
            path,
        )
    for position, task in enumerate(tasks, 1):
        name = f"task {task.get('id', position)}: "
        yield from attempt(path, None, _review, task, column or "text", emotion, name=name)
