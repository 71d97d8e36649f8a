package profile

import (
	"encoding/binary"

	"bayeslab/models/blob"
	"bayeslab/models/ink"
	"bayeslab/models/profile/outline"
)

// format is laid out in docs/teaching.md.
var format = blob.Format{Name: "blob:profile", Magic: "BLPR", Version: 2}

// Encode returns the profile's file.
func (p *Profile) Encode() []byte {
	payload := appendInt(make([]byte, 0, sizeBound(p.lessons)), len(p.lessons))
	for i := range p.lessons {
		payload = p.lessons[i].appendTo(payload)
	}
	return format.Seal(payload)
}

func (l *lesson) appendTo(out []byte) []byte {
	out = binary.LittleEndian.AppendUint64(out, uint64(l.ID))
	out = binary.AppendUvarint(out, uint64(l.When))
	out = appendInt(appendInt(out, l.turn), int(l.Kind))
	if l.Kind == Drawing {
		return append(appendInt(out, l.Digit), l.Grid[:]...)
	}
	return appendBatches(out, l.batches)
}

func appendBatches(out []byte, batches []batch) []byte {
	out = appendInt(out, len(batches))
	for _, b := range batches {
		out = appendInt(out, int(b.label))
		out = append(appendInt(out, b.size()), b.members...)
		out = append(appendInt(out, len(b.counts)), b.counts...)
		out = append(appendInt(out, len(b.headings)/hashSize), b.headings...)
		out = appendInt(out, len(b.outlines))
		for _, o := range b.outlines {
			out = appendMarks(appendMarks(out, o.Pairs), o.Sites)
		}
	}
	return out
}

const markSize = 2

func appendMarks(out []byte, marks []outline.Mark) []byte {
	out = appendInt(out, len(marks))
	for _, m := range marks {
		out = binary.LittleEndian.AppendUint16(out, uint16(m))
	}
	return out
}

func appendInt(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

// sizeBound returns a little more than the size of the file that holds lessons.
func sizeBound(lessons []lesson) int {
	const heading = 24 // more than the fixed fields of a file, a lesson or a batch
	size := heading
	for i := range lessons {
		size += heading
		if lessons[i].Kind == Drawing {
			size += ink.Cells
		}
		for _, b := range lessons[i].batches {
			size += heading + len(b.members) + len(b.counts) + len(b.headings)
			for _, o := range b.outlines {
				size += markSize * (len(o.Pairs) + len(o.Sites) + 2)
			}
		}
	}
	return size
}
