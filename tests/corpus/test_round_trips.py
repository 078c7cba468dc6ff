import pytest
from tokenizers import Tokenizer, models, pre_tokenizers, trainers

from aece_hybrid.cli import main
from aece_hybrid.formats.corpus import read_corpus, write_corpus


def export(tmp_path, reviews, name, *options):
    write_corpus(tmp_path / "corpus.jsonl", reviews)
    arguments = [tmp_path / "corpus.jsonl", "-o", tmp_path / name, *options]
    assert main(["data", "convert", *map(str, arguments)]) == 0
    return tmp_path / name


@pytest.mark.parametrize("ending", ["iob2", "json", "csv", "tsv", "xlsx", "parquet"])
def test_nothing_is_lost(tmp_path, random_reviews, convert, ending):
    export(tmp_path, random_reviews, f"out.{ending}")
    assert convert(f"out.{ending}") == random_reviews


@pytest.mark.parametrize(
    "splitter",
    [pre_tokenizers.BertPreTokenizer, pre_tokenizers.Metaspace, pre_tokenizers.ByteLevel],
)
def test_sub_words_lose_nothing_and_are_never_truncated(
    tmp_path, random_reviews, convert, splitter
):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = splitter()
    trainer = trainers.BpeTrainer(vocab_size=1, show_progress=False)
    tokenizer.train_from_iterator([review.text for review in random_reviews], trainer)
    tokenizer.enable_truncation(4)
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    tags = export(tmp_path, random_reviews, "out.iob", "--tokenizer", tmp_path).read_text("utf-8")
    assert convert("out.iob") == random_reviews
    assert tags.count("\tB-CAUSE") == sum(len(review.causes) for review in random_reviews)


def test_stand_off_labels_hold_no_text_and_join_back(tmp_path, random_reviews):
    labels = export(tmp_path, random_reviews, "labels.jsonl", "--to", "standoff")
    assert not any(word in labels.read_text("utf-8") for word in ("الغرفة", "wifi", "😀"))
    arguments = labels, tmp_path / "corpus.jsonl", "-o", tmp_path / "joined.jsonl"
    assert main(["data", "join", *map(str, arguments)]) == 0
    assert read_corpus(tmp_path / "joined.jsonl") == random_reviews
