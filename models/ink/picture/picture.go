// Package picture decodes picture files for the native command, and for examples in the lab.
// The app leaves that to the browser, and so does without these decoders.
//
//	img, err := picture.Decode(file)
//	grid, err := photo.Grid(img)
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // each of these registers its format
	_ "image/jpeg"
	_ "image/png"

	"github.com/bep/imagemeta"
	_ "golang.org/x/image/bmp" // and so do these
	_ "golang.org/x/image/tiff"
	_ "golang.org/x/image/webp"

	"bayeslab/models/ink/photo"
)

// ErrFormat refuses a file that is in none of the formats that Decode reads.
var ErrFormat = errors.New("not a PNG, JPEG, GIF, BMP, TIFF or WebP picture: save it as PNG or JPEG")

// Decode reads a picture and turns it upright if it has an orientation tag.
// One that is too large for photo.Grid is refused before it is decoded.
func Decode(data []byte) (image.Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, ErrFormat
	}
	if err != nil {
		return nil, unreadable(format, err)
	}
	if err := photo.CheckSize(config.Width, config.Height); err != nil {
		return nil, err
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, unreadable(format, err)
	}
	if tag := orientation(data, format); tag >= 2 && tag <= 8 {
		quarterTurns := [...]int{3: 2, 4: 2, 5: 1, 6: 1, 7: 3, 8: 3}[tag]
		return photo.Turned{Stored: img, QuarterTurns: quarterTurns, Mirror: tag == 2 || tag == 4 || tag == 5 || tag == 7}, nil
	}
	return img, nil
}

// tagged holds the formats whose orientation tag is obeyed, as browsers obey it.
var tagged = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "tiff": imagemeta.TIFF}

// orientation returns a picture's Exif orientation, from 1 to 8, or 0 if it has none that can be read.
func orientation(data []byte, format string) (tag uint16) {
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: tagged[format], Sources: imagemeta.EXIF,
		ShouldHandleTag: func(t imagemeta.TagInfo) bool { return t.Namespace == "IFD0" && t.Tag == "Orientation" },
		HandleTag: func(t imagemeta.TagInfo) error {
			tag, _ = t.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return tag
}

func unreadable(format string, cause error) error {
	return fmt.Errorf("the %s picture is damaged or of an unusual kind (%w): save it again as PNG or JPEG", format, cause)
}
