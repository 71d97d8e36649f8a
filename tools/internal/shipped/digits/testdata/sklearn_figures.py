"""Prints the table in lab_test.go, from MNIST's own files and scikit-learn alone.

    python3 sklearn_figures.py MNIST_FOLDER
"""
import gzip, sys
import numpy as np
from sklearn.naive_bayes import CategoricalNB


def read(name):
    values = lambda kind, skip: np.frombuffer(gzip.open(f"{sys.argv[1]}/{name}-{kind}-ubyte.gz").read()[skip:], np.uint8)
    return values("images-idx3", 16).reshape(-1, 784), values("labels-idx1", 8)


(x, y), (test_x, test_y) = read("train"), read("t10k")
for size, levels, smoothing, equal in [
    (60000, 8, 1, False), (60000, 2, 1, False), (60000, 4, 1, False), (60000, 8, 1, True),
    (60000, 8, 0.01, False), (60000, 4, 100, False), (60000, 8, 0, False), (60000, 2, 0, True),
    (1000, 8, 1, False), (1000, 2, 0, False), (100, 4, 0.1, True), (100, 8, 1, False),
]:
    counts = np.bincount(y[:size])
    prior = np.full(10, 0.1) if equal else (counts + smoothing) / (size + 10 * smoothing)
    model = CategoricalNB(alpha=smoothing, force_alpha=True, min_categories=levels, class_prior=prior)
    with np.errstate(divide="ignore"):
        scores = model.fit(x[:size] // (256 // levels), y[:size]).predict_joint_log_proba(test_x // (256 // levels))
    answered = np.isfinite(scores.max(axis=1))
    correct = (answered & (scores.argmax(axis=1) == test_y)).sum()
    print(f"\t\t{{{size}, {levels}, {smoothing}, {str(equal).lower()}, {correct}, {(~answered).sum()}}},")
