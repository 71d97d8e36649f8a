package digitlab

import (
	"fmt"
	"math/rand/v2"
	"sync"
)

// The sizes of MNIST's two parts.
const (
	MNISTTraining = 60_000
	MNISTTest     = 10_000
)

const (
	// PartSize is how many examples are packed into one file, so that counting can start with the first.
	PartSize = 1000
	// partsAhead is how many files are asked for before they are needed, which keeps the connection busy.
	partsAhead = 3
	// oneIn is the share of a visitor's own examples that is held back for the test.
	oneIn = 5
)

// Set is examples to learn from, and others to be tested on.
type Set struct{ Training, HeldBack *Examples }

// PartPrefix starts every PartName.
const PartPrefix = "mnist-"

// PartName returns the name of a file of the site's copy of MNIST. half is "training" or "test".
func PartName(half string, part int) string { return fmt.Sprintf(PartPrefix+"%s-%02d.bin", half, part) }

// MNIST returns that set. Each of its files is fetched when it is about to be needed.
func MNIST(fetch func(name string) ([]byte, error)) Set {
	half := func(name string, size int) *Examples {
		return NewExamples(size, func(part int) ([]byte, error) { return fetch(PartName(name, part)) })
	}
	return Set{half("training", MNISTTraining), half("test", MNISTTest)}
}

// HoldBack shuffles examples, since files often come sorted by digit, and sets a fifth
// apart for the test. The same examples in the same order are always parted alike.
func HoldBack(examples []Example) (training, test []Example) {
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	held := len(examples) / oneIn
	return examples[held:], examples[:held]
}

// Examples is a list that lies in packed files of PartSize each. It is for one goroutine.
type Examples struct {
	Size  int
	file  func(part int) ([]byte, error)
	parts []func() ([]Example, error) // nil until asked for
}

// NewExamples returns a list whose packed parts come from file, which may be called from several goroutines.
func NewExamples(size int, file func(part int) ([]byte, error)) *Examples {
	return &Examples{size, file, make([]func() ([]Example, error), (size+PartSize-1)/PartSize)}
}

// At waits for example i.
func (e *Examples) At(i int) (*Example, error) {
	rest, err := e.from(i)
	if err != nil {
		return nil, err
	}
	return &rest[0], nil
}

// each calls do with the examples from first up to end.
func (e *Examples) each(first, end int, do func(*Example)) error {
	for first < end {
		rest, err := e.from(first)
		if err != nil {
			return err
		}
		for i := range rest[:min(len(rest), end-first)] {
			do(&rest[i])
		}
		first += len(rest)
	}
	return nil
}

// from waits for example i, and returns it with the rest of its part.
func (e *Examples) from(i int) ([]Example, error) {
	part := i / PartSize
	for next := part; next <= part+partsAhead && next < len(e.parts); next++ {
		e.askFor(next)
	}
	examples, err := e.parts[part]()
	if err != nil {
		clear(e.parts[part:]) // so that the next try asks again
		return nil, err
	}
	return examples[i%PartSize:], nil
}

func (e *Examples) askFor(part int) {
	if e.parts[part] != nil {
		return
	}
	load := sync.OnceValues(func() ([]Example, error) {
		file, err := e.file(part)
		if err != nil {
			return nil, err
		}
		examples, err := Unpack(file)
		if len(examples) != min(PartSize, e.Size-part*PartSize) {
			return nil, errDamaged
		}
		return examples, err
	})
	e.parts[part] = load
	go load() //nolint:errcheck // whoever needs the part gets its error
}
