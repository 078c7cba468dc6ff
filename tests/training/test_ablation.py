import json

from aece_hybrid.cli import main
from aece_hybrid.evaluation import ablation, protocols
from aece_hybrid.evaluation.ablation_systems import SYSTEMS, system_recipe
from aece_hybrid.training import trainer
from aece_hybrid.training.recipe import Recipe, load_recipe


def test_folds_test_each_review_once_and_never_train_on_it(corpus):
    reviews = protocols.shuffled(corpus + corpus[:9], seed=1, sample=None)
    folds = protocols.cross_validation(reviews)
    assert sorted(r.text for fold in folds for r in fold.test) == sorted(r.text for r in corpus)
    for fold in [*folds, *protocols.split_70_20_10(reviews)]:
        assert len({r.text for r in fold.train + fold.validation + fold.test}) == 80
    assert [len(part) for part in vars(fold).values()] == [56, 16, 8]


def test_pure_neural_systems_are_trained_without_rules():
    recipes = {name: system_recipe(s, None, None, 1) for name, s in SYSTEMS.items() if s.recipe}
    without = {name for name, recipe in recipes.items() if recipe.rules is None}
    assert without == {"bilstm", "bert", "neural", "paper-bilstm", "paper-bert"}


def test_a_study_writes_its_results_and_resumes(corpus_file, tmp_path, monkeypatch, capsys):
    def quick(system, *_):
        small = {"bilstm": {"piece_width": 0, "width": 8}, "schedule": {"epochs": 1}}
        return load_recipe(system.recipe, Recipe, **system.changes | small, min_steps=0)

    monkeypatch.setattr(ablation, "system_recipe", quick)
    command = [
        "ablate",
        str(corpus_file),
        "-o",
        str(tmp_path),
        "--curve",
        "bilstm",
        "--sizes",
        "20",
    ]
    command += ["--systems", "paper-cues", "rules", "bilstm", "bilstm+both"]
    assert main(command) == 0
    first = capsys.readouterr().out
    results = json.loads((tmp_path / "results.json").read_text())
    assert [row["gain"] is not None for row in results["table"]] == [False, True, False, True]
    assert results["table"][1]["f1"][0] == 1.0
    assert [row["n_train"] for row in results["curve"]] == [20, 56]
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")

    monkeypatch.delattr(trainer, "fit_learner")
    assert main(command) == 0
    assert capsys.readouterr().out == first
