from collections import Counter


def fits(observed, odds):
    """Pearson's chi-squared test at p = 0.0001."""
    from scipy.stats import chisquare  # slow to import, and each mutant is a new process

    counts = Counter(observed)
    if not counts.keys() <= odds.keys():
        return False
    bins = [[0, 0.0]]  # the test needs each bin to be expected a few times, so rare keys share one
    for key in sorted(odds, key=odds.get):
        if bins[-1][1] >= 5:
            bins.append([0, 0.0])
        bins[-1][0] += counts[key]
        bins[-1][1] += len(observed) * float(odds[key])
    return len(bins) == 1 or chisquare(*zip(*bins, strict=True)).pvalue >= 0.0001
