//go:build !js

package email

import (
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// Outside a browser, the labels and tables of TextDecoder come from a library,
// so that the page and the command read a message alike.
func init() {
	CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		charset, err := htmlindex.Get(label)
		if err != nil {
			return nil, err
		}
		switch charset {
		case encoding.Replacement: // stands for those that browsers have dropped, such as ISO-2022-KR
			return nil, errors.ErrUnsupported
		case simplifiedchinese.GBK:
			charset = simplifiedchinese.GB18030 // as the standard has it
		}
		return charset.NewDecoder().Reader(input), nil
	}
}
