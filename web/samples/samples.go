// Package samples holds the drawings and messages that the page offers to try.
// They are model-written, and no model was trained on them.
package samples

import (
	"embed"
	"strconv"
	"strings"

	"bayeslab/models/ink"
	"bayeslab/web/ui"
)

//go:embed *.jsonl *.txt
var files embed.FS

// Text returns one of this folder's files.
func Text(name string) string { return string(ui.Must(files.ReadFile(name))) }

// Drawing is a line of digits.jsonl, which is an ordinary stroke file.
type Drawing struct {
	Name    string
	Label   string // what it says, or "" for a scribble
	Fools   bool   // the default model reads it as another digit
	Strokes ink.Drawing
}

// Drawings are in the order in which the page shows them.
var Drawings = readDrawings()

func readDrawings() (drawings []Drawing) {
	point := func(pair any) ink.Point { return ink.Point{X: pair.([]any)[0].(float64), Y: pair.([]any)[1].(float64)} }
	for line := range strings.Lines(Text("digits.jsonl")) {
		fields := ui.DecodeObject(line)
		strokes := ui.Each(fields["strokes"], func(points any) ink.Stroke { return ui.Each(points, point) })
		label := ""
		if digit, isDigit := fields["label"].(float64); isDigit {
			label = strconv.Itoa(int(digit))
		}
		drawings = append(drawings, Drawing{fields["name"].(string), label, fields["fools"] == true, strokes})
	}
	return drawings
}
