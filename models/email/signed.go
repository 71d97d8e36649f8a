package email

import "bytes"

// The object identifiers of RFC 5652, with their tag and length.
const (
	oidData       = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01"
	oidSignedData = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02"
)

// signedContent returns the message inside an S/MIME part that is signed but not
// encrypted, or nil. It does not check the signature.
//
// The content is the first thing of type "data": one octet string, or a series.
// Clients write the series in BER's indefinite form, which encoding/asn1 refuses.
func signedContent(part []byte) (content []byte) {
	const explicitTag, seriesTag, octetsTag = 0xa0, 0x24, 0x04
	if !bytes.Contains(part[:min(len(part), 32)], []byte(oidSignedData)) {
		return nil
	}
	_, rest, _ := bytes.Cut(part, []byte(oidData))
	for {
		tag, length, value := cutTag(rest)
		switch {
		case tag == octetsTag:
			length = min(length, len(value))
			content, rest = append(content, value[:length]...), value[length:]
		case content == nil && (tag == explicitTag || tag == seriesTag):
			rest = value
		default:
			return content
		}
	}
}

// cutTag cuts the tag and length off a BER value. The tag is 0 if they are malformed.
func cutTag(data []byte) (tag byte, length int, rest []byte) {
	if len(data) < 2 {
		return 0, 0, nil
	}
	tag, length, rest = data[0], int(data[1]), data[2:]
	if length < 0x80 {
		return tag, length, rest
	}
	size := length - 0x80 // how many bytes spell the length
	if size > min(len(rest), 4) {
		return 0, 0, nil
	}
	length = 0
	for _, b := range rest[:size] {
		length = length<<8 | int(b)
	}
	return tag, length, rest[size:]
}
