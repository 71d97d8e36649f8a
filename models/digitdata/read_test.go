//go:build !js

package digitdata

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"bayeslab/models/ink"
)

func Example() {
	items, _ := Parse("mine.jsonl", []byte(`{"strokes":[[[0,0],[0,9]]],"label":1}`+"\n"+`{"strokes":[[[0]]]}`))
	for _, item := range items {
		fmt.Println(item.Name, item.Label, item.Err)
	}
	// Output:
	// mine.jsonl:1 1 <nil>
	// mine.jsonl:2 -1 point 1 of stroke 1 is not [x,y]
}

// values holds two images, with runs of paper and every grey value.
var values = func() (v [2 * ink.Cells]byte) {
	for i := range v {
		if i%ink.Side > 8 && i%ink.Side < 20 {
			v[i] = byte(7 * i)
		}
	}
	return v
}()

// row writes 784 fields.
func row(field func(cell int) string) string {
	fields := make([]string, ink.Cells)
	for cell := range fields {
		fields[cell] = field(cell)
	}
	return strings.Join(fields, ",")
}

var (
	first  = row(func(cell int) string { return strconv.Itoa(int(values[cell])) })
	second = row(func(cell int) string { return strconv.Itoa(int(values[ink.Cells+cell])) })
	names  = row(func(cell int) string { return "pixel" + strconv.Itoa(cell) })
	clean  = "7," + first + "\n3," + second + "\n"
)

func idx(values []byte, shape ...uint32) []byte {
	file, _ := binary.Append(append([]byte(idxMagic), byte(len(shape))), binary.BigEndian, shape)
	return append(file, values...)
}

func zipped(data []byte) []byte {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	if _, err := w.Write(data); errors.Join(err, w.Close()) != nil {
		panic(err)
	}
	return file.Bytes()
}

func folderOf(t testing.TB, files map[string][]byte) string {
	root := t.TempDir()
	for name, data := range files {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// checkTwo checks that items are the two images of values, labelled as given.
func checkTwo(t *testing.T, name string, items []Item, err error, labels ...int) {
	t.Helper()
	if err != nil || len(items) != 2 {
		t.Errorf("%s: %d items, %v", name, len(items), err)
		return
	}
	for i, item := range items {
		var want ink.Grid
		for cell := range want {
			want[cell] = values[i*ink.Cells+cell] / 32
		}
		if item.Err != nil || item.Label != labels[i] || item.Grid != want {
			t.Errorf("%s: item %d has label %d, error %v, right grid %v", name, i, item.Label, item.Err, item.Grid == want)
		}
	}
}

func TestCSVAsPeopleSaveIt(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"clean":                   clean,
		"no last newline":         strings.TrimSpace(clean),
		"header":                  "label," + names + "\n" + clean,
		"numbered header":         "label," + row(strconv.Itoa) + "\n" + clean,
		"title":                   "My digits, 2026\n,,,,\nLabel," + names + "\n\n" + clean + ",,,\n",
		"label last":              names + ",class\n" + first + ",7\n" + second + ",3\n",
		"numpy, label last":       strings.ReplaceAll(first+",7,\n"+second+",3,\n", ",", ".000000000000000000e+00 "),
		"numpy's header":          "# label " + strings.ReplaceAll(names+"\n"+clean, ",", " "),
		"label last, oddly named": names + ",Ziffer\n" + first + ",7\n" + second + ",3\n",
		"an extra column":         "label," + names + ",writer\n7," + first + ",Ann\n3," + second + ",Bo",
		"pandas":                  ",label," + names + "\n0,7," + first + "\n1,3," + second,
		"pandas, unnamed":         "," + row(strconv.Itoa) + ",784\n0," + first + ",7\n1," + second + ",3",
		"numbered rows":           "1,7," + first + "\n2,3," + second,
		"from 0 to 1":             "7," + scaled(0, 0, 1.0/255) + "\n3," + scaled(1, 0, 1.0/255),
		"dark on light":           scaled(0, 255, -1) + ",7\n" + scaled(1, 255, -1) + ",3",
		"CRLF":                    swap("\n", "\r\n"),
		"CR":                      swap("\n", "\r"),
		"BOM":                     "\uFEFF" + clean,
		"UTF-16":                  utf16,
		"semicolons":              swap(",", ";"),
		"decimal commas":          swap(",", ",0;"),
		"tabs":                    swap(",", "\t"),
		"spaces":                  swap(",", " "),
		"padded":                  swap(",", " , "),
		"decimals":                swap(",", ".0,"),
		"quoted":                  strings.TrimSuffix(`"`+swap(",", `","`, "\n", "\"\n\""), `"`),
		"trailing comma":          swap("\n", ",\n"),
	} {
		items, err := Parse("a", []byte(text))
		checkTwo(t, name, items, err, 7, 3)
	}
	items, err := Parse("a", []byte(first+"\n"+second))
	checkTwo(t, "no labels", items, err, NoLabel, NoLabel)
}

// scaled writes an image of values on another scale.
func scaled(image int, paper, step float64) string {
	return row(func(cell int) string { return fmt.Sprintf("%.6g", paper+step*float64(values[image*ink.Cells+cell])) })
}

func numberedRows(n int, format string) (rows string) {
	for i := range n {
		rows += fmt.Sprintf(format, i) + "\n"
	}
	return rows
}

func TestRowNumbersAreNotLabels(t *testing.T) {
	for _, test := range []struct {
		name, text string
		want       int // the second row's label
	}{
		{"named", "id," + names + "\n" + numberedRows(5, "%d,"+first), NoLabel},
		{"unnamed, and past 9", numberedRows(30, "%d,"+first), NoLabel},
		{"one of each digit", numberedRows(10, "%d,"+first), 1},
		{"sorted, with the labels last", strings.Repeat(first+",0\n", 100) + strings.Repeat(first+",1\n", 100), 0},
	} {
		items, err := Parse("a", []byte(test.text))
		if err != nil || items[1].Label != test.want || items[1].Grid[ink.Side+9] != values[ink.Side+9]/32 || items[1].Grid[ink.Side+8] != 0 {
			t.Errorf("%s: %v, or the wrong label or pixels", test.name, err)
		}
	}
}

func TestZerosAndOnesAreInk(t *testing.T) {
	var bits [ink.Cells]byte
	var want ink.Grid
	bits[400], want[400] = 1, ink.Levels-1
	for _, file := range []string{row(func(cell int) string { return strconv.Itoa(int(bits[cell])) }), string(idx(bits[:], 1, 28, 28))} {
		if items, err := Parse("a", []byte(file)); err != nil || items[0].Grid != want {
			t.Errorf("%.20q: %v, or the wrong pixels", file, err)
		}
	}
}

func TestAnArrayMayBeLargerThanAnyDrawing(t *testing.T) {
	const drawings = 100
	padded := seven + strings.Repeat(" ", maxRecordSize/drawings)
	items, err := Parse("a", []byte("["+strings.Repeat(padded+",", drawings)+seven+"]"))
	if err != nil || len(items) != drawings+1 || items[drawings].Label != 7 {
		t.Errorf("got %d items, %v", len(items), err)
	}
}

func TestIDX(t *testing.T) {
	images, labels := idx(values[:], 2, 28, 28), idx([]byte{7, 3}, 2)
	for name, files := range map[string]map[string][]byte{
		"plain":   {"t-images-idx3-ubyte": images, "t-labels-idx1-ubyte": labels},
		"gzipped": {"t-images-idx3-ubyte.gz": zipped(images), "t-labels-idx1-ubyte.gz": zipped(labels)},
		"mixed":   {"t-images.idx3-ubyte.gz": zipped(images), "t-labels.idx1-ubyte": labels},
	} {
		items, err := Read(folderOf(t, files))
		checkTwo(t, name, items, err, 7, 3)
	}
	items, err := Read(filepath.Join(folderOf(t, map[string][]byte{"images": images}), "images"))
	checkTwo(t, "no labels", items, err, NoLabel, NoLabel)

	_, err = Read(filepath.Join(folderOf(t, map[string][]byte{"images": images, "labels": idx([]byte{7}, 1)}), "images"))
	if err == nil || !strings.Contains(err.Error(), "1 labels") {
		t.Errorf("too few labels: got %v", err)
	}
}

const (
	seven  = `{"strokes":[[[0,0],[60,0],[20,100]]],"label":7}`
	unipen = ".LEXICON \"7\"\n.SEGMENT DIGIT 0 ? \"7\"\n.COMMENT 7 12 1\n.PEN_DOWN\n 0 100\n 60 100\n 20 0\n.PEN_UP\n.DT 100\n"
)

func TestStrokeFiles(t *testing.T) {
	want, _ := ink.Drawing{{{X: 0, Y: 0}, {X: 60, Y: 0}, {X: 20, Y: 100}}}.Grid()
	for name, text := range map[string]string{
		"clean":     seven,
		"Windows":   "\uFEFF\r\n" + seven + "\r\n\r\n",
		"indented":  strings.ReplaceAll(seven, ",", ",\n  "),
		"array":     "[\n" + seven + "\n]",
		"with time": `{"Label":"7","strokes":[[[0,0,1],[0.6,0,2],[0.2,1,3]],[]]}`,
		"UNIPEN":    unipen,
	} {
		items, err := Parse("a", []byte(text))
		if err != nil || len(items) != 1 || items[0].Name != "a" || items[0].Label != 7 || items[0].Grid != want {
			t.Errorf("%s: %d items, %v", name, len(items), err)
		}
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "no digits"},
		{"Dear Sir,\nhello", "not a picture"},
		{"\x00\x00\x00\x18ftypheic", "save it as JPEG"},
		{"\x89PNG\r\n\x1a\n", "damaged"},
		{"label," + names, "no digits"},
		{"0,7," + first, "786 columns"},
		{clean + first, "784 columns"},
		{clean + "12," + first, `label "12"`},
		{clean + "#N/A," + first, `label "#N/A"`},
		{"7,256" + first[1:], `column 2 is "256"`},
		{"7,0.5" + first[1:], "whole number"},
		{"7," + first[1:], `column 2 is ""`},
		{"7," + first[:len(first)-1] + "2\n3," + second[:len(second)-1] + "5", "first column or in the last"},
		{"sample," + names + "\n" + numberedRows(3, "%d,"+first), "labels or row numbers"},
		{"label," + names + "\n" + numberedRows(26, "%d,"+first), "other than 0 to 9"},
		{"7," + row(func(cell int) string { return strconv.Itoa(int(values[cell] / 32)) }), "only reach 7"},
		{"[" + seven + "," + seven[:20], "broken after drawing 1"},
		{"label,pixel900" + names[6:] + "\n" + clean, "out of order"},
		{string(idx(values[:9], 2, 28, 28)), "promises 1568"},
		{string(idx(values[:8], 2, 2, 2)), "28×28"},
		{string(idx(values[:2], 2)), "only labels"},
		{seven + "\n" + seven[:20], "not JSON"},
		{`{"drawing":[]}`, `no "strokes"`},
		{`{"strokes":[[0,0],[1,1]]}`, "form"},
		{`{"strokes":[[[0,null]]]}`, "not [x,y]"},
		{`{"strokes":[[[0,1e200]]]}`, "coordinate"},
		{`{"strokes":[],"label":10}`, `label "10"`},
		{`{"strokes":[[` + strings.Repeat("[1,2],", ink.MaxPoints) + `[1,2]]]}`, "100,000 points"},
		{strings.Replace(unipen, "60 100", "60", 1), "not a point"},
		{strings.Repeat("1\n", MaxItems+1), "split it"},
	} {
		items, err := Parse("a", []byte(c.text))
		for _, item := range items {
			err = errors.Join(err, item.Err)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(folderOf(t, map[string][]byte{"huge": nil}), "huge")
	if err := os.Truncate(path, MaxFileSize+1); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestLoadUnzips(t *testing.T) {
	large := bytes.Repeat([]byte("0,"), 5<<20)
	root := folderOf(t, map[string][]byte{"joined": append(zipped(large), zipped([]byte("1"))...), "cut": zipped(large)[:999]})
	if got, err := Load(filepath.Join(root, "joined")); err != nil || !bytes.Equal(got, append(large, '1')) {
		t.Errorf("joined: got %d bytes, %v", len(got), err)
	}
	if _, err := Load(filepath.Join(root, "cut")); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("cut short: got %v", err)
	}
}

func TestFolders(t *testing.T) {
	var blank bytes.Buffer
	if err := png.Encode(&blank, image.NewGray(image.Rect(0, 0, 9, 9))); err != nil {
		t.Fatal(err)
	}
	root := folderOf(t, map[string][]byte{
		"3/a.PNG": blank.Bytes(), "3/b.jsonl": []byte(seven), "3/.DS_Store": {0}, "3/Thumbs.db": {0},
		"loose.png": blank.Bytes(), "notes.txt": []byte("hello"), ".git/config": {0},
	})
	if err := os.Symlink("3", filepath.Join(root, "5")); err != nil {
		t.Fatal(err)
	}
	items, err := Read(root)
	var got []string
	for _, item := range items {
		got = append(got, fmt.Sprint(filepath.ToSlash(item.Name[len(root):]), " ", item.Label, item.Err != nil))
	}
	want := []string{"/3/a.PNG 3 false", "/3/b.jsonl 7 false", "/5/a.PNG 5 false", "/5/b.jsonl 7 false", "/loose.png -1 false", "/notes.txt -1 true"}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{clean, seven, "[" + seven + "]", unipen, string(idx(values[:ink.Cells], 1, 28, 28))} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		items, _ := Parse("a", data)
		for _, item := range items {
			if item.Label < NoLabel || item.Label > 9 || bytes.ContainsFunc(item.Grid[:], func(r rune) bool { return r >= ink.Levels }) {
				t.Errorf("got %+v", item)
			}
		}
	})
}

// FuzzShortCut puts any text at both ends of a row, and checks parsePlain against parse.
func FuzzShortCut(f *testing.F) {
	f.Add("7,0,", ",0,0,0,255")
	middle := strings.Repeat("0,", ink.Cells-6) + "9"
	f.Fuzz(func(t *testing.T, start, end string) {
		layout, text := table{',', ink.Cells + 1, 0, nil}, []byte(start+middle+end)
		var fast, slow Item
		if layout.parsePlain(text, &fast) && isPlain(&fast.Grid) && (layout.parse(text, &slow) != nil || fast.Grid != slow.Grid || fast.Label != slow.Label) {
			t.Error("the short cut disagrees")
		}
	})
}

func BenchmarkCSV(b *testing.B) {
	data := []byte(strings.Repeat(clean, 5000))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := Parse("a", data); err != nil {
			b.Fatal(err)
		}
	}
}
