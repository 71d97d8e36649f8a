package e2e

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/jpeg"
	"slices"
	"strconv"
	"testing"
)

func TestPageAndCommandAgreeOnOrientation(t *testing.T) {
	const (
		clockwise = "MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
		xmp       = "http://ns.adobe.com/xap/1.0/\x00<x:xmpmeta/>"
		// An upright 7 of 16×16 pixels, since Go has no WebP encoder.
		lossless = "VP8L\x2b\x00\x00\x00\x2f\x0f\xc0\x03\x00\x0f\x30\xff\xf3\x3f\xff\xf3\x1f\x78\x60\x14\x49\x52\x24\x09\x48\x42\x1a\x96\xaf\xd7\x9d\xb0\x6b\x22\xa2\xff\x01\x21\x6b\x9a\xae\x5b\x56\x3a\x2f\xfa\x01\x00"
	)
	onItsSide := photograph(500, 400, sampleDrawing(seven), 6)
	untagged := encodePNG(must(jpeg.Decode(bytes.NewReader(onItsSide))))
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(clockwise))), "eXIf"+clockwise...)
	webp := "WEBPVP8X\x0a\x00\x00\x00\x08\x00\x00\x00\x0f\x00\x00\x0f\x00\x00" + lossless + "EXIF\x1a\x00\x00\x00" + clockwise

	tab, _ := visit(t, "digits")
	for name, file := range map[string][]byte{
		"xmp-first.jpg": slices.Insert(slices.Clone(onItsSide), 2, append([]byte{0xff, 0xe1, 0, byte(len(xmp) + 2)}, xmp...)...),
		"tagged.png":    slices.Insert(untagged, 33, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))...),
		"tagged.webp":   append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(webp))), webp...), // browsers pass over its tag
	} {
		path := writeFile(t, name, file)
		tab.Click("#clear")
		tab.Drop(path)
		tab.WaitFor("#pad .photo, #digit-problem:not(:empty)")
		same(t, name+", on the page", shownDigit(tab)+tab.Text("#digit-problem"), "7")
		same(t, name+", natively", strconv.Itoa(*native("digit", path)[0].Digit), "7")
	}
}
