package digitdata

import (
	"bytes"
	"runtime"
	"sync"
	"sync/atomic"
)

// line is a line of text with its number, from 1.
type line struct {
	text   []byte
	number int
}

// linesOf returns the lines of data, less those made only of the filler characters.
func linesOf(data []byte, filler string) (lines []line, err error) {
	end := []byte("\n")
	if !bytes.Contains(data, end) {
		end = []byte("\r")
	}
	number := 0
	for text := range bytes.SplitSeq(data, end) {
		number++
		if len(bytes.TrimLeft(text, filler)) == 0 {
			continue
		}
		if len(lines) == MaxItems {
			return nil, errTooMany
		}
		lines = append(lines, line{bytes.TrimRight(text, " \r"), number})
	}
	return lines, nil
}

// itemsOf makes an item of each line, on all cores.
func itemsOf(name string, lines []line, parse func(text []byte, item *Item) error) []Item {
	items := make([]Item, len(lines))
	Each(len(lines), func(i int) {
		item := &items[i]
		item.Name, item.Label = numbered(name, lines[i].number), NoLabel
		if err := parse(lines[i].text, item); err != nil {
			*item = Item{Name: item.Name, Label: NoLabel, Err: err}
		}
	})
	return items
}

// Each calls do for every index below n, on all cores.
func Each(n int, do func(i int)) {
	cores := runtime.GOMAXPROCS(0)
	chunk := n/(16*cores) + 1
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(n, cores) {
		workers.Go(func() {
			for end := 0; end < n; {
				end = int(taken.Add(int64(chunk)))
				for i := end - chunk; i < min(n, end); i++ {
					do(i)
				}
			}
		})
	}
	workers.Wait()
}
