from collections import Counter

import pytest

from aece_hybrid.web.topics import OTHER, find_topics


def names(*causes):
    found = find_topics(Counter(causes))
    return [found[cause][0].name for cause in causes]


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        (
            "الخدمة",
            ["الخدمة", "والخدمه", "خدمة الغرف", "خدمتهم بطيئة", "مستوى الخدمات", "الخِدْمـــة"],
        ),
        ("الأكل", ["الأكل", "الأكل بارد", "واكلهم", "الطعام مالح", "جودة الوجبات"]),
        ("السعر", ["الأسعار مرتفعة", "بسعره", "غالي جدا", "المطعم غالي", "ارتفاع الاسعار"]),
        ("المصعد", ["لا يوجد مصعد", "عدم وجود مصاعد"]),
        ("التكييف", ["المكيف لا يعمل", "تعطل التكييف"]),
        ("الموقع", ["الموقع", "قريب من الشاطئ"]),
        ("المسبح", ["حمام السباحة", "والمسبح"]),
        ("الحمام", ["حمام الغرفة", "دورات المياه"]),
        ("الفندق", ["بهذا الفندق", "فندق الواحة"]),
        ("الجودة", ["وجودة", "جودة المنتج"]),
        ("الغرف", ["الغرفة صغيرة", "غرف"]),
    ],
)
def test_causes_go_under_what_they_are_about(name, causes):
    assert names(*causes) == [name] * len(causes)


def test_an_unlisted_noun_is_learnt_and_named_in_its_best_spelling():
    causes = ["والغساله", "غسالتهم تسرب", "الغسالــــة صدئة", "بالغسالات", "الغساله"]
    assert set(names(*causes)) == {"الغسالة"}


def test_a_word_that_starts_like_a_clitic_keeps_its_letters():
    assert names("الوكيل", "وكيل الشركة", "البنك", "بنكهم") == ["الوكيل"] * 2 + ["البنك"] * 2


def test_a_description_and_its_denial_stay_apart():
    assert names("مناسب", "ومناسب", "غير مناسب") == ["مناسب", "مناسب", "غير مناسب"]


def test_a_cause_with_no_content_word_is_still_counted():
    assert names("😡", "هذا", "42") == [OTHER.name] * 3
