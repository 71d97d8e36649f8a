package main

import (
	"fmt"
	"os/exec"
	"sync/atomic"
	"time"

	"bayeslab/models/digitdata"
	"bayeslab/tools/internal/digittrain"
)

// sklearn prints the seconds that it took to train and test, and its score.
const sklearn = `
import sys, time, pandas
from sklearn.naive_bayes import CategoricalNB
def read(path):
    table = pandas.read_csv(path, header=None, dtype="uint8").to_numpy()
    return table[:, 1:] // 32, table[:, 0]
(x, y), (test_x, test_y) = read(sys.argv[1]), read(sys.argv[2])
start = time.perf_counter()
correct = (CategoricalNB(min_categories=8).fit(x, y).predict(test_x) == test_y).sum()
print(time.perf_counter() - start, correct)
`

// scikitLearn returns the peer's training and testing in memory, or nil if it is not installed. Each run sets correct.
func (b *bench) scikitLearn(trainingCSV, testCSV string) (peer work, correct *int) {
	correct = new(int)
	if exec.Command(b.python, "-c", "import sklearn, pandas").Run() != nil {
		note("scikit-learn is missing", "apt-get install python3-sklearn python3-pandas")
		return nil, correct
	}
	return func() time.Duration {
		var seconds float64
		out, _ := execute(nil, 0, b.python, "-c", sklearn, trainingCSV, testCSV)
		must(fmt.Sscan(string(out), &seconds, correct))
		return milliseconds(1000 * seconds)
	}, correct
}

func (b *bench) pixels() {
	training, test := mnist("train"), mnist("t10k")
	trainingCSV, testCSV := b.write("train.csv", csv(training)), b.write("test.csv", csv(test))

	var peerProcess work
	peerInMemory, peerCorrect := b.scikitLearn(trainingCSV, testCSV)
	if peerInMemory != nil {
		peerProcess = timed(func() { peerInMemory() })
	}

	var correct atomic.Int64
	b.race("train and test pixels, in memory", 3, timed(func() {
		model := must(digittrain.Train("pixels", training, nil))
		correct.Store(0)
		digitdata.Each(len(test), func(i int) {
			if model.Classify(&test[i].Grid).Digit == test[i].Label {
				correct.Add(1)
			}
		})
	}), "scikit-learn", peerInMemory, 20)
	note("correct", "%d, scikit-learn %d", correct.Load(), *peerCorrect)

	b.race("the same from two CSV files, whole process", 3, timed(func() {
		b.run("train", "digit", "-model", "pixels", "-o", b.path("pixels.blob"), trainingCSV)
		b.run("eval", "digit", "-model", b.path("pixels.blob"), testCSV)
	}), "pandas and scikit-learn", peerProcess, 10)
}
