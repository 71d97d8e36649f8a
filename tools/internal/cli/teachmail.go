package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"bayeslab/models/email/mailbox"
	"bayeslab/models/percent"
	"bayeslab/models/profile"
	"bayeslab/models/score"
	"bayeslab/models/spam"
)

// maxCorrections is the most files that become a lesson each. More are a mailbox.
const maxCorrections = 20

// mailLesson is one run of `tools teach` on mail.
type mailLesson struct {
	*console
	path string     // of the profile
	said spam.Label // Unsure if the mail carries its own labels
}

// teach learns a few named files as corrections, and anything else as a mailbox.
func (m mailLesson) teach(box *profile.Import, paths []string) error {
	collectGarbageRarely()
	var corrections []correction
	isMailbox := m.said == spam.Unsure || len(paths) > maxCorrections
	mail, count := openMail(paths), 0
	for l := range readMail[struct{}](mail.Labelled(m.said)) {
		if l.Err != nil {
			m.fail(l.place(), l.Err)
			continue
		}
		if isMailbox = isMailbox || l.Number > 0 || l.Label != m.said || !slices.Contains(paths, l.File); !isMailbox {
			corrections = append(corrections, correction{l.place(), func(p *profile.Profile, when int64) (bool, error) {
				return p.TeachMail(l.msg, m.said, when)
			}})
		}
		if err := box.Add(l.msg, l.Label); err != nil {
			return err
		}
		count++
		m.progress("learning messages", count, 0)
	}
	if !isMailbox && mail.Tally.Skipped() == 0 {
		m.warnOfSkipped(mail)
		return m.teachEach(m.path, corrections, "message", m.said.String())
	}
	m.printf("Found %s.\n", counted(mail.Tally.Found, "message"))
	m.printLines(mail.Tally.Notes())
	m.printCount("Skipped, as unreadable", mail.Tally.Found-mail.Tally.Skipped()-count)
	if count == 0 && mail.Tally.Counts[mailbox.NoLabel]+mail.Tally.Counts[mailbox.UnknownLabels] > 0 {
		return errNoLabelledMail
	}
	return m.finish(box)
}

func (m mailLesson) finish(box *profile.Import) error {
	var report profile.Report
	result := box.Close()
	if err := updateProfile(m.path, func(p *profile.Profile) (err error) {
		report, err = p.Accept(result, time.Now().Unix())
		if err != nil || report.Learned()+report.Known > 0 {
			return err
		}
		return errNothingToLearn
	}); err != nil {
		return err
	}

	m.printf("Learned %s: %d spam and %d ham.\n", counted(report.Learned(), "message"), report.Spam, report.Ham)
	m.printLines(report.Counts())
	if report.HeldBack() > 0 {
		m.printf("Errors on %s, held back and learned last:\n", counted(report.HeldBack(), "message"))
		m.printErrors("before", report.Before)
		m.printErrors("after", report.After)
	}
	m.printLines(report.Notes())
	return nil
}

func (c *console) printErrors(when string, s score.Mail) {
	var parts []string
	if hams := s.OnHam.Total(); hams > 0 {
		parts = append(parts, fmt.Sprintf("%d of %d ham flagged", s.Flagged(), hams))
	}
	if spams := s.OnSpam.Total(); spams > 0 {
		parts = append(parts, fmt.Sprintf("%d of %d spam missed", s.Missed(), spams))
	}
	c.printf("  %-6s %7s  (%s)\n", when, percent.Share(s.Errors(), s.Total()), strings.Join(parts, ", "))
}
