from collections import Counter


def fits(observed, odds):
    """Pearson's chi-squared test at p = 0.0001."""
    from scipy.stats import chisquare  # slow to import, and each mutant is a new process

    counts = Counter(observed)
    if not counts.keys() <= odds.keys():
        return False
    expected = [len(observed) * float(p) for p in odds.values()]
    return chisquare([counts[key] for key in odds], expected).pvalue >= 0.0001
