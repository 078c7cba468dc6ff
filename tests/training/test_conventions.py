from aece_hybrid.causes import Cause
from aece_hybrid.text import split_words
from aece_hybrid.training.conventions import left_out_prefixes, one_cause_up_to
from aece_hybrid.training.examples import Example, to_labels


def example(text, *causes):
    words = split_words(text)
    spans = [Cause(at := text.index(cause), at + len(cause), cause, "joy") for cause in causes]
    return Example(words, None, to_labels(words, spans))


def test_prefixes_are_told_from_slips():
    examples = [
        *[example("فرحت بِالنجاح", "النجاح"), example("فرحت وبالهدية", "الهدية")] * 2,
        *[example("فرحت عند الفوز", "لفوز")] * 2,
        *[example("فرحت عند الفوز", "الفوز")] * 30,
        example("فرحت لعودته", "عودته"),
    ]
    assert left_out_prefixes(examples) == ["ب", "وب"]


def test_one_cause_is_expected_only_of_a_corpus_that_always_has_one():
    examples = [example("a b", "a")] * 60 + [example("a b c d", "b c")]
    assert one_cause_up_to(examples) == 4
    assert one_cause_up_to(examples[-10:]) == 0
    assert one_cause_up_to([*examples, example("a b")]) == 0
    assert one_cause_up_to([*examples, example("a b", "a", "b")]) == 0
