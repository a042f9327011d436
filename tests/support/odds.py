from collections import Counter

from scipy.stats import chisquare


def fits(observed, odds):
    """Pearson's chi-squared test at p = 0.0001."""
    counts = Counter(observed)
    if not counts.keys() <= odds.keys():
        return False
    expected = [len(observed) * float(p) for p in odds.values()]
    return chisquare([counts[key] for key in odds], expected).pvalue >= 0.0001
