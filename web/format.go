package web

import (
	"fmt"
	"html"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vugu/vugu"
)

// markup is fmt.Sprintf for HTML. The format is trusted, and so is an argument
// of type vugu.HTML; a string is escaped.
func markup(format string, args ...any) vugu.HTML {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = html.EscapeString(text)
		}
	}
	return vugu.HTML(fmt.Sprintf(format, args...))
}

// percent never rounds to a certainty that no model has.
func percent(p float64) string {
	switch {
	case p >= 0.9995:
		return ">99.9%"
	case p < 0.0005:
		return "<0.1%"
	}
	return fmt.Sprintf("%.1f%%", 100*p)
}

// figure writes x to three significant digits, as 0.0123 or 1.23×10⁻⁹.
func figure(x float64) string {
	mantissa, exponent, scientific := strings.Cut(strconv.FormatFloat(x, 'g', 3, 64), "e")
	if !scientific {
		return mantissa
	}
	power, _ := strconv.Atoi(exponent)
	return mantissa + "×10" + superscripts(power)
}

func superscripts(n int) string {
	return strings.Map(func(r rune) rune {
		if r == '-' {
			return '⁻'
		}
		return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[r-'0']
	}, strconv.Itoa(n))
}

// chance writes a probability with the digits that tell it from 0 and from 1.
func chance(p float64) string {
	if p > 0.999 || p < 0.001 {
		return fmt.Sprintf("%.5f", p)
	}
	return fmt.Sprintf("%.3f", p)
}

// signed writes x with its sign, a true minus.
func signed(x float64) string { return strings.Replace(fmt.Sprintf("%+.2f", x), "-", "−", 1) }

// side is the class that colours evidence by its sign.
func side(x float64) string {
	switch {
	case x > 0:
		return "for"
	case x < 0:
		return "against"
	}
	return "even"
}

// thousands writes n as 12,345.
func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

// count writes "1 message" or "2 messages".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return thousands(n) + " " + noun
}

// sentence capitalises and closes a phrase, such as an error's text.
func sentence(phrase string) string {
	if phrase == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(phrase)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(phrase[size:], ".") + "."
}

// shorten cuts text to about limit bytes.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return text[:runeStart(text, limit)] + "…"
}

// runeStart moves i back to the start of a character.
func runeStart(text string, i int) int {
	for i > 0 && i < len(text) && !utf8.RuneStart(text[i]) {
		i--
	}
	return i
}

// aria writes a state for an ARIA attribute, which Vugu would leave out when false.
func aria(state bool) string { return strconv.FormatBool(state) }

// liveIf is the aria-live value of text that is worth announcing only sometimes.
func liveIf(announce bool) string {
	if announce {
		return "polite"
	}
	return "off"
}
