import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st

from modeling.arrays import factorize_texts, first_rows


@given(st.lists(st.sampled_from(["Ash", "ash", "", "é", None])), st.booleans())
def test_texts_are_numbered_as_pandas_numbers_them(texts, shared):
    if not shared:  # equal texts that are different objects
        texts = [text and f" {text}"[1:] for text in texts]
    column = np.array([texts, texts], dtype=object).T[:, 0]  # with gaps in memory, as a column of a grid has
    codes, distinct = factorize_texts(column)
    expected_codes, expected = pd.factorize(column)
    assert (codes.tolist(), distinct.tolist()) == (expected_codes.tolist(), expected.tolist())


def test_first_rows():
    assert first_rows(np.array([0, 0, 1, 0, 2, 1])).tolist() == [0, 2, 4]
    assert first_rows(np.zeros(0, dtype=int)).tolist() == []
