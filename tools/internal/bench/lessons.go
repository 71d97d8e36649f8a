package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"bayeslab/models/email"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/drive"
)

// usualLessons is the usual number of taught messages, which is also tried ten times as large.
const usualLessons = 600

// lessons times what follows teaching: correcting one more message, listing the lessons, and judging with them.
func (b *bench) lessons() {
	base := must(spam.Shipped(spam.Names[0]))
	mail := assassinMail()
	files, paths := map[int][]byte{}, map[int]string{}
	for _, factor := range []int{1, 10} {
		files[factor] = taught(base, mail[:factor*usualLessons]).Encode()
		paths[factor] = b.write(fmt.Sprint(factor, ".profile"), files[factor])
	}
	text := prose(2000)
	correction, correctionPath := must(email.Paste(text, "")), b.write("correction.txt", []byte(text))

	b.scales("a correction to a profile of 600 messages", 5, func(factor int) work {
		return timed(func() {
			p := must(profile.Decode(files[factor]))
			must(p.TeachMail(correction, spam.Spam, 0))
			p.Encode()
			p.Mail(base).Judge(correction)
		})
	})
	b.scales("tools teach: the same", 5, func(factor int) work {
		return func() time.Duration {
			path := b.write("changed.profile", files[factor])
			return timed(func() { b.run("teach", "-profile", path, "-spam", correctionPath) })()
		}
	})
	b.scales("tools profile: listing it", 5, func(factor int) work { return timed(func() { b.run("profile", paths[factor]) }) })

	// Under one long signature, every lesson must be compared in full.
	signed := make([]labelled, 2*usualLessons)
	for i := range signed {
		opening := mail[i].msg.Text[:min(len(mail[i].msg.Text), 150)]
		signed[i] = labelled{&email.Message{Text: strings.ToValidUTF8(opening, "") + "\n\n" + text}, mail[i].label}
	}
	for _, c := range []struct {
		what string
		mail []labelled
	}{{"a message", mail}, {"a note above a long signature", signed}} {
		half := len(c.mail) / 2
		judge := func(model *spam.Model) work {
			return timed(func() {
				for _, m := range c.mail[half : half+usualLessons] {
					model.Judge(m.msg)
				}
			})
		}
		times := best(3, judge(base), judge(taught(base, c.mail[:half]).Mail(base)))
		note("judging "+c.what, "%s, after %d like it %s", brief(times[0]/usualLessons), half, brief(times[1]/usualLessons))
	}

	url := b.serveSite()
	b.scales("the page: a correction to 600 messages", 1, func(factor int) work {
		return func() time.Duration { return correctInPage(drive.Launch(b), url, paths[factor], text) }
	})
}

func correctInPage(tab *drive.Tab, url, profilePath, text string) time.Duration {
	tab.Open(url + "#teach")
	tab.Choose("#profile-file", profilePath)
	tab.WaitFor("#lessons li")
	tab.Click(`nav [href^="#mail"]`)
	tab.Paste(text, "")
	return timed(func() { tab.Click("#teach-spam"); tab.WaitText("#mail-thanks", "Learned") })()
}

type labelled struct {
	msg   *email.Message
	label spam.Label
}

// assassinMail returns SpamAssassin's messages, with the two kinds mixed evenly.
func assassinMail() []labelled {
	const stride = 1009 // a prime that does not divide their number
	paths := spamAssassinFiles()
	mail := make([]labelled, len(paths))
	for i := range mail {
		path := paths[i*stride%len(paths)]
		mail[i] = labelled{must(email.Read(must(os.ReadFile(path)))), spam.Ham}
		if strings.HasPrefix(filepath.Base(filepath.Dir(path)), "spam") {
			mail[i].label = spam.Spam
		}
	}
	return mail
}

func taught(base *spam.Model, mail []labelled) *profile.Profile {
	var p profile.Profile
	box := p.NewImport(base)
	for _, m := range mail {
		check(box.Add(m.msg, m.label))
	}
	must(p.Accept(box.Close(), 0))
	return &p
}
