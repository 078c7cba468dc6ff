import pandas as pd
import pytest

from aece_hybrid.formats.tables import open_table


@pytest.mark.parametrize("corner", [0, 2])
@pytest.mark.parametrize("columns", [["text"], ["id", "text"]])
def test_reviews_that_pandas_saved_as_formulas_are_read(tmp_path, corner, columns):
    texts = ["=ممتاز & <نظيف>", "الغرفة واسعة", "=) حلو"]
    frame = pd.DataFrame({"id": [1, 2, 3], "text": texts})[columns]
    path = tmp_path / "reviews.xlsx"
    frame.to_excel(path, index=False, engine="openpyxl", startrow=corner, startcol=corner)
    with open_table(path) as table:
        assert [row.text for row in table] == texts
