package cli

import (
	"errors"
	"strconv"
	"time"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/safefile"
)

var teachCommand = command{
	name:    "teach",
	summary: "add your own drawings, messages or mailboxes to a profile",
	usage:   "-profile FILE -spam|-ham|-labelled|-digit N FILE...",
	about: `Adds lessons to a profile, which is made if need be. It is the same file that the
page exports and imports; 'tools profile' lists its lessons and undoes them.

A drawing or a message is never counted twice, and a new label replaces its old one.
Mailboxes and folders become one lesson, and a part of them is first held back to
measure what it gained. With -ham, a Gmail export's Spam folder still counts as spam.`,
	run: runTeach,
}

func runTeach(c *console, flags *flagSet) error {
	path := flags.String("profile", "", "the profile's `file`")
	model := flags.String("model", "", "measure a mailbox's lesson with this `name` or file: "+mailModels)
	isSpam := flags.Bool("spam", false, "the messages are spam")
	isHam := flags.Bool("ham", false, "the messages are not spam")
	isLabelled := flags.Bool("labelled", false, "the messages are in folders named ham and spam, or in a Gmail export")
	number := digitdata.NoLabel
	flags.Func("digit", "the drawings are this `digit`", func(text string) (err error) {
		if number, err = strconv.Atoi(text); err != nil || number < 0 || number > 9 {
			return errors.New("a digit is 0 to 9")
		}
		return nil
	})
	paths, err := flags.parseFiles()
	if err != nil {
		return err
	}
	chosen := 0
	for _, isSet := range []bool{*isSpam, *isHam, *isLabelled, number != digitdata.NoLabel} {
		if isSet {
			chosen++
		}
	}
	switch {
	case *path == "":
		return misuse("name the profile's file with -profile")
	case chosen != 1:
		return misuse("give exactly one of -spam, -ham, -labelled and -digit N")
	}

	// One that is damaged or cannot be written is refused before any work.
	if err := safefile.Check(*path); err != nil {
		return err
	}
	before, err := profileOrEmpty(*path)
	if err != nil {
		return err
	}
	lesson := mailLesson{console: c, path: *path}
	switch {
	case number != digitdata.NoLabel:
		return c.teachDigits(*path, number, paths)
	case *isSpam:
		lesson.said = spam.Spam
	case *isHam:
		lesson.said = spam.Ham
	}
	base, err := (&modelFlags{model: *model}).mailModel()
	if err != nil {
		return err
	}
	return lesson.teach(before.NewImport(base), paths)
}

// correction is one drawing or message, ready to be taught.
type correction struct {
	at    place
	teach func(p *profile.Profile, when int64) (changed bool, err error)
}

func (c *console) teachDigits(path string, number int, paths []string) error {
	var corrections []correction
	for items := range digitBatches(paths) {
		for i := range items {
			item := &items[i]
			if item.Err != nil {
				c.fail(place{File: item.Name}, item.Err)
				continue
			}
			corrections = append(corrections, correction{place{File: item.Name}, func(p *profile.Profile, when int64) (bool, error) {
				return p.TeachDigit(digit.Lesson{Digit: number, Grid: item.Grid}, when)
			}})
		}
	}
	return c.teachEach(path, corrections, "drawing", strconv.Itoa(number))
}

// errNothingToLearn leaves the profile as it was, or unmade.
var errNothingToLearn = errors.New("nothing was learned")

// teachEach makes a lesson of each correction.
func (c *console) teachEach(path string, corrections []correction, noun, label string) error {
	learned, relabelled, known := 0, 0, 0
	err := updateProfile(path, func(p *profile.Profile) error {
		for _, e := range corrections {
			switch changed, err := e.teach(p, time.Now().Unix()); {
			case errors.Is(err, profile.ErrFull):
				return err
			case err != nil:
				c.fail(e.at, err)
			case changed:
				learned++
			default:
				known++
			}
		}
		if learned+known == 0 {
			return errNothingToLearn
		}
		for _, l := range p.Lessons()[p.Len()-learned:] {
			relabelled += l.Relabelled
		}
		return nil
	})
	if err != nil {
		return err
	}
	c.printf("Learned %s as %s.\n", counted(learned, noun), label)
	c.printLines(profile.Report{Relabelled: relabelled, Known: known}.Counts())
	return nil
}
