package digit

import (
	bin "encoding/binary"
	"math"

	"bayeslab/models/blob"
	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// docs/digits.md gives the layout.
var format = blob.Format{Name: "blob:digit-model", Magic: "BLDM", Version: 2}

// Encode returns the model's file. Lessons are not part of it.
func (m *Model) Encode() []byte {
	payload := []byte{byte(m.kind)}
	if m.kind == custom {
		return format.Seal(appendCounts(appendSettings(payload, m.measures, m.settings), m.counts))
	}
	first := format
	first.Version = 1 // which lacks only custom models, so that an older program can open the rest
	if m.kind == strokes {
		return first.Seal(appendStyles(payload, m.styles, float32(m.scale)))
	}
	return first.Seal(appendCounts(payload, m.counts))
}

// Decode reads a file that Encode wrote. It refuses a foreign, damaged or newer one by name.
func Decode(file []byte) (*Model, error) {
	payload, err := format.Open(file)
	if err != nil {
		return nil, err
	}
	r := blob.NewReader(payload)
	k := kind(r.Uint(uint64(custom)))
	if k != strokes {
		measures, settings := Measures{}, k.settings()
		if k == custom {
			measures, settings = readSettings(r)
		}
		counts := readCounts(r, measures)
		if !r.Done() {
			return nil, format.Damaged(say.Text("blob:senseless"))
		}
		m, err := counts.Model(settings)
		if err != nil {
			return nil, format.Damaged(err.Error())
		}
		return m, nil
	}
	styles, scale := readStyles(r)
	if !r.Done() {
		return nil, format.Damaged(say.Text("blob:senseless"))
	}
	m, err := FromStyles(styles, scale)
	if err != nil {
		return nil, format.Damaged(err.Error())
	}
	return m, nil
}

func appendSettings(out []byte, m Measures, s Settings) []byte {
	for _, on := range []bool{m.Straighten, m.Edges, s.EqualPriors} {
		if out = append(out, 0); on {
			out[len(out)-1] = 1
		}
	}
	return bin.LittleEndian.AppendUint64(append(out, byte(s.Levels)), math.Float64bits(s.Smoothing))
}

func readSettings(r *blob.Reader) (m Measures, s Settings) {
	for _, on := range []*bool{&m.Straighten, &m.Edges, &s.EqualPriors} {
		*on = r.Uint(1) == 1
	}
	s.Levels = int(r.Uint(ink.Levels))
	s.Smoothing = math.Float64frombits(bin.LittleEndian.Uint64(r.Bytes(8)))
	return m, s
}

func appendCounts(out []byte, c *Counts) []byte {
	for digit, images := range c.images {
		out = bin.AppendUvarint(out, uint64(images))
		for feature := range c.Features() {
			for _, n := range c.inked[digit][feature][1:] {
				out = bin.AppendUvarint(out, uint64(n))
			}
		}
		for cell := 0; c.Edges && cell < ink.Cells; cell++ {
			out = bin.AppendUvarint(out, uint64(c.grey[digit][cell]))
		}
	}
	return out
}

func readCounts(r *blob.Reader, measures Measures) *Counts {
	c := &Counts{Measures: measures}
	for digit := range Digits {
		c.images[digit] = uint32(r.Uint(math.MaxUint32))
		for feature := range c.Features() {
			rest := c.images[digit]
			for level := 1; level < ink.Levels; level++ {
				n := uint32(r.Uint(uint64(rest)))
				c.inked[digit][feature][level], rest = n, rest-n
			}
		}
		for cell := 0; c.Edges && cell < ink.Cells; cell++ {
			c.grey[digit][cell] = uint32(r.Uint(min(math.MaxUint32, (ink.Levels-1)*uint64(c.images[digit]))))
		}
	}
	return c
}

// appendStyles writes the portraits apart from the rest, since like compresses best with like.
func appendStyles(out []byte, styles []Style, scale float32) []byte {
	out = bin.LittleEndian.AppendUint32(out, math.Float32bits(scale))
	out = bin.AppendUvarint(out, uint64(len(styles)))
	for i := range styles {
		out = append(out, byte(styles[i].Class))
		out = bin.LittleEndian.AppendUint32(out, math.Float32bits(styles[i].LogPrior))
		for _, odds := range &styles[i].LogOdds {
			out = append(out, byte(odds))
		}
	}
	for i := range styles {
		for cell := 0; cell < ink.Cells && styles[i].Class < Digits; cell += 2 {
			out = append(out, styles[i].Portrait[cell]<<4|styles[i].Portrait[cell+1])
		}
	}
	return out
}

func readStyles(r *blob.Reader) (styles []Style, scale float32) {
	readFloat := func() float32 { return math.Float32frombits(bin.LittleEndian.Uint32(r.Bytes(4))) }
	scale = readFloat()
	styles = make([]Style, r.Uint(maxStyles))
	for i := range styles {
		styles[i].Class = int(r.Uint(Classes - 1))
		styles[i].LogPrior = readFloat()
		for f, odds := range r.Bytes(FeatureCount) {
			styles[i].LogOdds[f] = int8(odds)
		}
	}
	for i := range styles {
		if styles[i].Class < Digits {
			for j, two := range r.Bytes(ink.Cells / 2) {
				styles[i].Portrait[2*j], styles[i].Portrait[2*j+1] = two>>4%ink.Levels, two%ink.Levels
			}
		}
	}
	return styles, scale
}
