//go:build !js

package email

import (
	"io"

	"github.com/emersion/go-message"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// The page sets message.CharsetReader to the browser's TextDecoder. This one
// follows the same WHATWG labels and tables, so that both read a message alike.
func init() {
	message.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		charset, err := htmlindex.Get(label)
		if err != nil {
			return nil, err
		}
		if charset == simplifiedchinese.GBK {
			charset = simplifiedchinese.GB18030 // as the standard has it
		}
		return charset.NewDecoder().Reader(input), nil
	}
}
