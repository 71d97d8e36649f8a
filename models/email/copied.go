package email

import (
	"slices"
	"strings"
)

// role is what a line above a copied message tells.
type role uint8

const (
	roleNone role = iota
	roleFrom
	roleSubject
	roleReplyTo
	roleAttachments
	roleOther
)

// maxCopiedLines bounds the fields above a paste, and the lines of each.
const maxCopiedLines = 64

// cutCopiedHeader takes off the lines that a mail client copies above a
// message, and returns their sender and subject with the rest of the text.
func cutCopiedHeader(text string) (*Message, string) {
	if msg, body := cutLabelled(text); msg != nil {
		return msg, body
	}
	// Webmail shows the subject as a bare title; a forward opens with a banner.
	title, rest, _ := strings.Cut(text, "\n")
	if msg, body := cutLabelled(rest); msg != nil && msg.From != "" {
		if isForwardBanner(title) {
			return msg, body
		}
		if msg.Subject == "" {
			msg.Subject = strings.TrimSpace(title)
			return msg, body
		}
	}
	if msg, body := cutGmailView(text); msg != nil {
		return msg, body
	}
	return &Message{}, text
}

// cutLabelled cuts lines such as "From: Ann" and "主题：你好" off text. It
// returns nil unless they name a subject or a sender.
func cutLabelled(text string) (*Message, string) {
	var msg Message
	fields := 0
	for ; fields < maxCopiedLines; fields++ {
		line, rest, _ := strings.Cut(strings.TrimLeft(text, " \t\n"), "\n")
		role, value := cutLabel(line)
		// After a blank line the body may start, with "Date: Friday" or a quoted header.
		isRepeat := role == roleFrom && msg.From != "" || role == roleSubject && msg.Subject != ""
		if role == roleNone || isRepeat || msg.Subject != "" && strings.HasPrefix(text, "\n") {
			break
		}
		value, text = continueValue(value, rest)
		switch role {
		case roleFrom:
			msg.setSender(value)
		case roleSubject:
			msg.Subject = DecodeWords(value)
		case roleReplyTo:
			msg.ReplyTo = parseAddresses(value)
		case roleAttachments:
			for name := range strings.SplitSeq(strings.ReplaceAll(value, "；", ";"), ";") {
				if name = strings.TrimSpace(name); name != "" {
					msg.Attachments = append(msg.Attachments, name)
				}
			}
		}
	}
	// "From: the desk of the manager", on its own, opens a letter.
	if msg.Subject == "" && (msg.From == "" || fields == 1 && !strings.Contains(msg.From, "@")) {
		return nil, ""
	}
	return &msg, text
}

// continueValue extends value by the lines of rest that belong to it: folded
// ones, or the next one if the label stood alone.
func continueValue(value, rest string) (whole, after string) {
	pieces := []string{value}
	for wanted := strings.TrimSpace(value) == ""; ; wanted = false {
		line, next, _ := strings.Cut(rest, "\n")
		role, _ := cutLabel(line)
		if len(pieces) == maxCopiedLines || role != roleNone || strings.TrimSpace(line) == "" || !wanted && !isFolded(line) {
			return strings.Join(pieces, " "), rest
		}
		pieces, rest = append(pieces, line), next
	}
}

// isFolded tells the rest of a long field from the indented start of a letter.
func isFolded(line string) bool {
	indent := len(line) - len(strings.TrimLeft(line, " \t"))
	return indent == 1 || indent > 1 && strings.ContainsAny(line, "@=")
}

// cutLabel reads the label that opens line, as English and Chinese clients write it.
func cutLabel(line string) (role, string) {
	const longestLabel = 32
	colon := strings.IndexAny(line[:min(len(line), longestLabel)], ":：")
	if colon < 0 || len(line) > maxField {
		return roleNone, ""
	}
	value := strings.TrimPrefix(strings.TrimPrefix(line[colon:], ":"), "：")
	// Chinese clients pad short labels ("主　题"); Gmail's plain text stars them.
	switch strings.ToLower(strings.Trim(strings.Join(strings.Fields(line[:colon]), ""), "*")) {
	case "from", "发件人", "發件人", "寄件者", "寄件人", "发信人":
		return roleFrom, strings.TrimPrefix(value, "*")
	case "subject", "主题", "主題", "主旨", "标题", "標題":
		return roleSubject, strings.TrimPrefix(value, "*")
	case "reply-to", "回复":
		return roleReplyTo, value
	case "attachments", "附件":
		return roleAttachments, value
	case "to", "cc", "bcc", "date", "sent", "sender", "importance",
		"mailed-by", "signed-by", "security", "mailinglist",
		"收件人", "收件者", "抄送", "抄送人", "密送", "副本", "重要性",
		"日期", "时间", "時間", "发送时间", "发送日期", "已发送", "寄件日期", "傳送時間":
		return roleOther, value
	}
	return roleNone, ""
}

func isForwardBanner(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "---") || strings.HasPrefix(line, "___") ||
		line == "Begin forwarded message:" || line == "下面是被转发的邮件："
}

// cutGmailView cuts the unlabelled lines that Gmail shows above a message: the
// subject, folder names, "Ann <ann@example.com>", the time, and "to me".
func cutGmailView(text string) (*Message, string) {
	const mostLines = 14
	lines := strings.SplitN(text, "\n", mostLines+1)
	above := lines[:min(len(lines), mostLines)]
	sender := slices.IndexFunc(above, func(line string) bool {
		return strings.Contains(line, "@") && strings.Contains(line, "<")
	})
	recipient := slices.IndexFunc(above, func(line string) bool {
		line = strings.TrimSpace(line)
		return line == "to me" || strings.HasPrefix(line, "to me,") || line == "发送至 我" || line == "寄給 我"
	})
	if sender < 0 || recipient < sender {
		return nil, ""
	}
	msg := &Message{}
	msg.setSender(strings.TrimSuffix(strings.TrimSpace(lines[sender]), " Unsubscribe"))
	if sender > 0 {
		msg.Subject = strings.TrimSpace(lines[0])
	}
	return msg, strings.Join(lines[recipient+1:], "\n")
}
