"""The reviews, labelled or not, that rules are tried on."""

import argparse

from aece_hybrid.causes import Review
from aece_hybrid.cli.files import open_input
from aece_hybrid.extraction.chunks import MAX_TEXT_LENGTH
from aece_hybrid.formats.results import are_scored, review_maker, stored_results
from aece_hybrid.formats.rows import check_length


def read_reviews(args: argparse.Namespace) -> tuple[list[Review], bool]:
    """The reviews in `args.corpus`, and whether their causes are labels."""
    with open_input(args, args.corpus) as table:
        stored, review = stored_results(table), review_maker(table)
        if stored:
            reviews = [review(row, causes) for row, causes in stored]
        else:
            reviews = [review(check_length(row, MAX_TEXT_LENGTH, table.name), []) for row in table]
        if scored := are_scored(reviews):
            table.notes.append("The file's causes have scores, so they were not taken as labels.")
    return reviews, not scored and stored is not None
