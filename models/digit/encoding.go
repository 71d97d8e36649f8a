package digit

import (
	bin "encoding/binary"
	"math"

	"bayeslab/models/blob"
	"bayeslab/models/ink"
)

// docs/digits.md gives the layout.
var format = blob.Format{Name: "digit model", Magic: "BLDM", Version: 1}

// Encode returns the model's file. Lessons are not part of it.
func (m *Model) Encode() []byte {
	payload := []byte{byte(m.kind)}
	if m.kind == strokes {
		return format.Seal(appendStyles(payload, m.styles, float32(m.scale)))
	}
	return format.Seal(appendCounts(payload, m.counts))
}

// Decode reads a file that Encode wrote. It refuses a foreign, damaged or newer one by name.
func Decode(file []byte) (*Model, error) {
	payload, err := format.Open(file)
	if err != nil {
		return nil, err
	}
	r := blob.NewReader(payload)
	k := kind(r.Uint(uint64(binary)))
	if k != strokes {
		counts := readCounts(r)
		if !r.Done() {
			return nil, format.Damaged("its counts do not add up")
		}
		return counts.model(k), nil
	}
	styles, scale := readStyles(r)
	if !r.Done() {
		return nil, format.Damaged("its styles have the wrong length")
	}
	m, err := FromStyles(styles, scale)
	if err != nil {
		return nil, format.Damaged(err.Error())
	}
	return m, nil
}

func appendCounts(out []byte, c *Counts) []byte {
	for digit, images := range c.images {
		out = bin.AppendUvarint(out, uint64(images))
		for cell := range ink.Cells {
			for _, n := range c.inked[digit][cell][1:] {
				out = bin.AppendUvarint(out, uint64(n))
			}
		}
	}
	return out
}

func readCounts(r *blob.Reader) *Counts {
	c := new(Counts)
	for digit := range Digits {
		c.images[digit] = uint32(r.Uint(math.MaxUint32))
		for cell := range ink.Cells {
			rest := c.images[digit]
			for level := 1; level < ink.Levels; level++ {
				n := uint32(r.Uint(uint64(rest)))
				c.inked[digit][cell][level], rest = n, rest-n
			}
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
