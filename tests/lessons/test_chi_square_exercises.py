import numpy as np

from textfs import document_frequency, score_terms
from textfs.classroom import load_counts
from textfs.lessons.chi_square.exercises import false_alarms


def test_false_alarms_may_be_given_as_shares_or_as_counts():
    headlines = load_counts("headlines")
    shuffled = np.random.default_rng(1).permutation(headlines.y)
    passes = score_terms(headlines.X, shuffled, "chi_square") > 3.84
    groups = passes, passes[document_frequency(headlines.X) >= 50]
    shares = [round(group.mean(), 2) for group in groups]
    assert false_alarms.check(shares).text.startswith("✓")
    assert false_alarms.check([group.sum() for group in groups]).text.startswith("✓")
    assert "percentages" in false_alarms.check([100 * share for share in shares]).text
