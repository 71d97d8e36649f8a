package main

import (
	"bytes"
	"fmt"
	"image/jpeg"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
)

func (b *bench) numbers() {
	model := must(digit.Shipped(digit.Names[0]))
	drawn := func(factor int) []byte {
		ten := inktest.Written("4085729613", 0, 0.4, inktest.Seeded())
		var row ink.Drawing
		for i := range factor { // the same ten again, since close digits are more work than spaced ones
			row = append(row, inktest.Placed(ten, ten.Bounds().Size(), float64(i)*(ten.Bounds().Size()+30), 40)...)
		}
		return strokeFile(row)
	}
	photographed := func(factor int) []byte {
		r, scene := inktest.Seeded(), inktest.Scene{Width: 1600, Height: 1600, Pen: 5, Fade: 0.3}
		var writing ink.Drawing
		for line := range factor {
			row := inktest.Written("4085729613", 0.05, 0.4, r)
			writing = append(writing, inktest.Placed(row, row.Bounds().Size(), 200, float64(60+150*line))...)
		}
		var file bytes.Buffer
		check(jpeg.Encode(&file, inktest.Lit(scene.Photo(writing, r), r), nil))
		return file.Bytes()
	}
	for _, c := range []struct {
		what    string
		content func(factor int) []byte
	}{{"ten digits, drawn", drawn}, {"ten digits, photographed", photographed}} {
		b.scales(c.what, 5, func(factor int) work {
			file := c.content(factor)
			return timed(func() { must(digitdata.Parse("number", file))[0].Number(model) })
		})
		b.scales("tools digit: "+c.what, 5, func(factor int) work {
			path := b.write(fmt.Sprint(c.what, factor), c.content(factor))
			return timed(func() { b.run("digit", "-json", path) })
		})
	}
}
