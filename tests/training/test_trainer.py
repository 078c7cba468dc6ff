import json

import msgspec
import pytest

from aece_hybrid import AeceError, Extractor
from aece_hybrid.causes import Cause, Review
from aece_hybrid.cli import main
from aece_hybrid.rules import RuleSet
from aece_hybrid.training.material import Material
from aece_hybrid.training.recipe import Recipe, load_recipe, recipe_names
from aece_hybrid.training.trainer import train_model

TEXT = "زرناه أمس. موقع المطعم سيء. 7"
SMALL = {"bilstm": {"piece_width": 0, "n_grams": 512, "width": 16}, "min_steps": 0}


def small_recipe(epochs=2, **changes):
    return load_recipe("fast", Recipe, **SMALL | changes, schedule={"epochs": epochs, "rate": 0.02})


def found(folder, text=TEXT):
    causes = Extractor.load(model=folder).extract(text).causes
    return [(cause.text, cause.emotion, cause.cue and cause.cue.text) for cause in causes]


@pytest.mark.parametrize(
    ("base", "settings"),
    [
        ("fusion", "pretraining: {epochs: 1}\nschedule: {epochs: 2, rate: 0.005}"),
        ("fast", "bilstm: {piece_width: 16}\nschedule: {epochs: 2}"),
        ("paper-bert", "schedule: {epochs: 12, rate: 0.03, encoder_rate: 0.002, patience: 0}"),
        (
            "paper-bilstm",
            "bilstm: {word_width: 20}\nschedule: {epochs: 40, rate: 0.02, patience: 0}",
        ),
    ],
)
def test_each_recipe_learns_and_exports(base, settings, corpus_file, tiny_encoder, tmp_path):
    recipe, model = tmp_path / "recipe.yaml", tmp_path / "model"
    recipe.write_text(f"base: {base}\nmin_steps: 0\n{settings}")
    command = ["train", corpus_file, "--dev", corpus_file, "--recipe", recipe, "-o", model]
    command += [] if base == "paper-bilstm" else ["--encoder", tiny_encoder]
    assert main(list(map(str, command))) == 0
    assert [text for text, _, _ in found(model)] == ["موقع المطعم"]
    info = json.loads((model / "model.json").read_text("utf-8"))
    assert info["scores"]["dev"]["span"]["f1"] > 0.9
    assert tiny_encoder not in json.dumps(info)
    assert info["data"]["train"]["rows"] == 80
    assert sorted(tmp_path.iterdir()) == [model, recipe]


def test_a_killed_run_resumes_to_the_same_weights(corpus, tmp_path):
    material = Material(corpus, corpus, RuleSet.load())

    def kill(progress):
        if progress.epoch == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train_model(small_recipe(), material, tmp_path / "resumed", kill)
    assert not (tmp_path / "resumed").exists()
    seen = []
    resumed = train_model(small_recipe(), material, tmp_path / "resumed", seen.append)
    assert {progress.epoch for progress in seen} == {2}
    assert resumed.checksums == train_model(small_recipe(), material, tmp_path / "whole").checksums


def test_training_stops_when_dev_stops_improving(corpus, tmp_path):
    seen = []
    train_model(small_recipe(epochs=16), Material(corpus, corpus), tmp_path / "model", seen.append)
    assert seen[-1].epoch < 12


def test_english_with_other_emotions_and_no_cues(tmp_path):
    reviews = [
        Review(f"{who} felt {word} {cause}", [Cause(start, start + len(cause), cause, emotion)])
        for who in ("I", "We all", "She")
        for word, emotion in (("ashamed", "shame"), ("proud", "pride"))
        for cause in ("of the result", "about it", "of him")
        if (start := len(f"{who} felt {word} "))
    ]
    train_model(small_recipe(epochs=15), Material(reviews, reviews, RuleSet.load()), tmp_path / "m")
    assert found(tmp_path / "m", "She felt ashamed of him") == [("of him", "shame", None)]


def test_causes_that_start_after_an_attached_prefix(tmp_path):
    reviews = [
        Review(f"فرحت ب{cause} {n}", [Cause(6, 6 + len(cause), cause, "joy")])
        for cause in ("النجاح", "هدية أخي")
        for n in range(15)
    ]
    train_model(small_recipe(), Material(reviews, reviews), tmp_path / "model")
    assert found(tmp_path / "model", "فرحت بِالنجاح 3") == [("النجاح", "joy", None)]
    assert found(tmp_path / "model", "فرحت نالنجاح 3") == [("نالنجاح", "joy", None)]


def test_fine_tuning_keeps_what_the_model_knew(corpus, tmp_path):
    recipe = load_recipe("fine-tune", Recipe, min_steps=0, schedule={"epochs": 1})
    train_model(recipe, Material(corpus, corpus, RuleSet.load(), init="fast"), tmp_path / "model")
    assert found(tmp_path / "model", "الحمام وسخ") == [("الحمام وسخ", "disgust", None)]


def test_a_student_learns_what_only_its_teacher_knows(corpus, tmp_path):
    train_model(small_recipe(rules=None), Material(corpus, corpus), tmp_path / "teacher")
    few = [review for review in corpus if "المطعم" not in review.text][:8]
    texts = [review.text for review in corpus]
    material = Material(few, few, unlabelled=texts, teacher=str(tmp_path / "teacher"))
    train_model(small_recipe(3, rules=None), material, tmp_path / "student")
    assert found(tmp_path / "student") == [("موقع المطعم", "anger", "سيء")]


def test_the_bundled_encoder_teaches_a_student(corpus, tmp_path):
    rare = ["disgust", "fear", "sadness", "surprise"]
    train = [*corpus[:20], *(Review("شيء", [Cause(0, 3, "شيء", emotion)]) for emotion in rare)]
    material = Material(train, corpus, RuleSet.load(), ["الشاشة ممتازة"], teacher="accurate")
    recipe = load_recipe("distilled", Recipe, min_steps=0, schedule={"epochs": 3})
    train_model(recipe, material, tmp_path / "student")
    assert [text for text, _, _ in found(tmp_path / "student", "الشاشة ممتازة")] == ["الشاشة"]


@pytest.mark.parametrize("name", recipe_names())
def test_bundled_recipes_survive_being_stored(name):
    recipe = load_recipe(name, Recipe)
    assert msgspec.convert(msgspec.to_builtins(recipe), Recipe) == recipe


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("base: fast\nshedule: {}", "unknown field `shedule`"),
        ("base: fast\nschedule: {epochs: 0}", r"schedule\.epochs"),
        ("base: quick", 'base "quick"'),
        ("base: fast\n\tx: 1", r"recipe\.yaml:2"),
        ("version: 2", "newer"),
    ],
)
def test_recipe_mistakes_are_named(text, message, tmp_path):
    (tmp_path / "recipe.yaml").write_text(text)
    with pytest.raises(AeceError, match=message):
        load_recipe(str(tmp_path / "recipe.yaml"), Recipe)
