// Package digitdata reads digits from files: pictures, stroke files, CSV, IDX
// and UNIPEN, gzipped or not, and folders of these. A file's content, not its
// name, tells its format.
//
//	items, err := digitdata.Read("train-images-idx3-ubyte.gz")
package digitdata

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bayeslab/models/folder"
	"bayeslab/models/ink"
	"bayeslab/models/ink/photo"
	"bayeslab/models/ink/picture"
	"bayeslab/models/say"
)

// The limits on one file. MNIST's training set as CSV is 110 MB and 60,000 digits.
const (
	MaxFileSize = 1200 << 20 // in bytes, once unzipped
	MaxItems    = 1_000_000
)

// NoLabel is the Label of an item whose digit is not given.
const NoLabel = -1

var (
	errTooLarge = say.Error("digitdata:too-large", MaxFileSize>>20)
	errTooMany  = say.Error("digitdata:too-many", MaxItems)
	errEmpty    = say.Error("digitdata:empty")
	errFormat   = say.Error("digitdata:format")
)

// Item is one digit, or the reason why one could not be read.
type Item struct {
	Name    string // its file, with ":N" for line or image N of a file that holds several
	Label   int    // 0 to 9, or NoLabel
	Grid    ink.Grid
	Drawing ink.Drawing    // the strokes, if it came as strokes
	Writing *photo.Writing // the pieces of ink, if it came as a picture
	Writer  int            // who wrote it, if a UNIPEN file says
	Err     error
}

func (s source) readFile(file folder.File) ([]Item, error) {
	data, err := load(file)
	if err != nil {
		return nil, err
	}
	items, err := s.items(file.Name, data)
	labelByFolder(file, items)
	return items, err
}

func (s source) items(name string, data []byte) ([]Item, error) {
	items, err := s.parse(name, data)
	switch {
	case err != nil:
		return nil, err
	case len(items) == 0:
		return nil, errEmpty
	case len(items) == 1:
		items[0].Name = name
	}
	return items, nil
}

func (s source) parse(name string, data []byte) ([]Item, error) {
	if bytes.HasPrefix(data, []byte(idxMagic)) {
		return s.parseIDX(name, data)
	}
	if img, err := picture.Decode(data); !errors.Is(err, picture.ErrFormat) {
		if err != nil {
			return nil, err
		}
		writing, err := photo.Find(img)
		if err != nil {
			return nil, err
		}
		return []Item{{Label: NoLabel, Grid: writing.Whole().Grid, Writing: writing}}, nil
	}
	if len(data) > 0 && data[0] >= 0xEF { // text without a byte order mark need not be copied
		var err error
		if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
			return nil, errFormat
		}
	}
	start := bytes.TrimSpace(data[:min(len(data), 4096)])
	switch {
	case bytes.IndexByte(start, 0) >= 0:
		return nil, errFormat
	case bytes.HasPrefix(start, []byte(".")):
		return parseUnipen(name, data)
	case bytes.Contains(bytes.ToLower(start), []byte(`"strokes"`)), bytes.HasPrefix(start, []byte("{")):
		return parseStrokes(name, data)
	}
	return parseCSV(name, data)
}

// quoted writes the start of a text from a file, for an error.
func quoted(text string) string { return fmt.Sprintf("%.40q", text) }

func numbered(name string, number int) string { return name + ":" + strconv.Itoa(number) }

// parseLabel reads a digit; an empty text is NoLabel.
func parseLabel(text string) (int, error) {
	if text == "" {
		return NoLabel, nil
	}
	label, ok := parseNumber(text)
	if !ok || !isWhole(label, 9) {
		return NoLabel, say.Error("digitdata:label", quoted(text))
	}
	return int(label), nil
}
