package ui

import (
	"fmt"
	"html"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vugu/vugu"

	"bayeslab/models/say"
)

// Markup is fmt.Sprintf for HTML. The format is trusted, and so is an argument
// of type vugu.HTML; a string is escaped.
func Markup(format string, args ...any) vugu.HTML {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = html.EscapeString(text)
		}
	}
	return vugu.HTML(fmt.Sprintf(format, args...))
}

// HTML is say.Text for an entry that holds markup. An argument is escaped unless it is a vugu.HTML.
func HTML(key say.Key, args ...any) vugu.HTML {
	return vugu.HTML(say.Fill(key, args, func(arg any) string {
		if trusted, ok := arg.(vugu.HTML); ok {
			return string(trusted)
		}
		return html.EscapeString(say.Argument(arg))
	}))
}

// Plain writes x with all of its digits, and no exponent.
func Plain(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// ExactPercent is for a share that was chosen, not measured, and may be very close to 0 or to 1.
func ExactPercent(p float64) string {
	if 0 < p && p < 1e-6 {
		return Figure(100*p) + "%"
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(100*p, 'f', 10, 64), "0"), ".") + "%"
}

// Figure writes x to three significant digits, as 0.0123 or 1.23×10⁻⁹.
func Figure(x float64) string {
	mantissa, exponent, scientific := strings.Cut(strconv.FormatFloat(x, 'g', 3, 64), "e")
	if !scientific {
		return mantissa
	}
	power, _ := strconv.Atoi(exponent)
	return mantissa + "×10" + Superscripts(power)
}

// Superscripts writes n as an exponent.
func Superscripts(n int) string {
	return strings.Map(func(r rune) rune {
		if r == '-' {
			return '⁻'
		}
		return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[r-'0']
	}, strconv.Itoa(n))
}

// Chance writes a probability with the digits that tell it from 0 and from 1.
func Chance(p float64) string {
	if p > 0.99999 {
		return ">0.99999"
	}
	if p > 0.999 || p < 0.001 {
		return fmt.Sprintf("%.5f", p)
	}
	return fmt.Sprintf("%.3f", p)
}

// Signed writes x with its sign, a true minus.
func Signed(x float64) string { return strings.Replace(fmt.Sprintf("%+.2f", x), "-", "−", 1) }

// Side is the class that colours evidence by its sign.
func Side(x float64) string {
	switch {
	case x > 0:
		return "for"
	case x < 0:
		return "against"
	}
	return "even"
}

// Thousands writes n as 12,345.
func Thousands(n int) string { return say.Thousands(n) }

// Sentence capitalises and closes a phrase, such as an error's text.
func Sentence(phrase string) string {
	if phrase == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(phrase)
	stop := say.Text("language:full-stop")
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(phrase[size:], stop) + stop
}

// Shorten cuts text to about limit bytes.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return text[:RuneStart(text, limit)] + "…"
}

// RuneStart moves i back to the start of a character.
func RuneStart(text string, i int) int {
	for i > 0 && i < len(text) && !utf8.RuneStart(text[i]) {
		i--
	}
	return i
}

// Aria writes a state for an ARIA attribute, which Vugu would leave out when false.
func Aria(state bool) string { return strconv.FormatBool(state) }

// LiveIf is the aria-live value of text that is worth announcing only sometimes.
func LiveIf(announce bool) string {
	if announce {
		return "polite"
	}
	return "off"
}

// Share writes a / (a + b).
func Share(a, b string) vugu.HTML { return Fraction(a, a+" + "+b) }

// Fraction writes one text over another.
func Fraction(above, below string) vugu.HTML {
	return Markup(`<span class="fraction"><span>%s</span><span class="unseen"> %s </span><span>%s</span></span>`, above, say.Text("ui:divided-by"), below)
}
