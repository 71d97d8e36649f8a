// Package picture decodes picture files for the native command. The page leaves
// that to the browser, and so does without these decoders.
//
//	img, err := picture.Decode(file)
//	grid, err := ink.FromImage(img)
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/disintegration/imaging" // registers PNG, JPEG, GIF, BMP and TIFF
	_ "golang.org/x/image/webp"         // registers WebP

	"bayeslab/models/ink"
)

// ErrFormat refuses a file that is in none of the formats that Decode reads.
var ErrFormat = errors.New("not a PNG, JPEG, GIF, BMP, TIFF or WebP picture: save it as PNG or JPEG")

// Decode reads a picture and turns it upright if it has an orientation tag.
// One that is too large for ink.FromImage is refused before it is decoded.
func Decode(data []byte) (image.Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, ErrFormat
	}
	if err != nil {
		return nil, unreadable(format, err)
	}
	if err := ink.CheckSize(config.Width, config.Height); err != nil {
		return nil, err
	}
	img, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, unreadable(format, err)
	}
	return img, nil
}

func unreadable(format string, cause error) error {
	return fmt.Errorf("the %s picture is damaged or of an unusual kind (%w): save it again as PNG or JPEG", format, cause)
}
