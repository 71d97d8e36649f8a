package cli

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"bayeslab/models/profile"
	"bayeslab/models/spam"
)

var profileCommand = command{
	name:    "profile",
	summary: "list a profile's lessons, undo one, or merge in another profile",
	usage:   "[-undo ID [-keep OTHER]] [-merge OTHER] FILE",
	about: `Lists the lessons in a profile, oldest first, after making any change asked for.
Undoing a lesson brings back whatever it overruled. With -keep, it moves to another
profile, from which -merge puts it back. To erase a profile, delete it.`,
	run: runProfile,
}

func runProfile(c *console, flags *flagSet) error {
	undo := flags.String("undo", "", "remove the lesson with this `ID`")
	keep := flags.String("keep", "", "add the undone lesson to this `file`")
	merge := flags.String("merge", "", "add the lessons of this `file`")
	operands, err := flags.parse()
	switch {
	case err != nil:
		return err
	case len(operands) != 1:
		return misuse("name one profile")
	case *keep != "" && *undo == "":
		return misuse("-keep goes with -undo")
	}
	path := operands[0]
	if *keep != "" {
		if err := keepLesson(path, *undo, *keep); err != nil {
			return err
		}
	}
	if *undo != "" || *merge != "" {
		if err := c.editProfile(path, *undo, *merge); err != nil {
			return err
		}
	}
	return c.listLessons(path)
}

// findLesson returns the ID that text spells, if p has that lesson.
func findLesson(p *profile.Profile, text string) (profile.LessonID, error) {
	id, err := strconv.ParseUint(text, 16, 64)
	if err != nil || p.Only(profile.LessonID(id)).Len() == 0 {
		return 0, fmt.Errorf("the profile has no lesson %s; run the command without -undo to list them", text)
	}
	return profile.LessonID(id), nil
}

// keepLesson copies a lesson to another profile.
func keepLesson(path, lesson, to string) error {
	p, err := openProfile(path)
	if err != nil {
		return err
	}
	id, err := findLesson(p, lesson)
	if err != nil {
		return err
	}
	source, _ := os.Stat(path)
	if target, err := os.Stat(to); err == nil && os.SameFile(source, target) {
		return misuse("-keep must name another file than the profile")
	}
	return updateProfile(to, func(kept *profile.Profile) error { return kept.Merge(p.Only(id)) })
}

func (c *console) editProfile(path, undo, merge string) error {
	added := 0
	err := updateProfile(path, func(p *profile.Profile) error {
		if undo != "" {
			id, err := findLesson(p, undo)
			if err != nil {
				return err
			}
			p.Undo(id)
		}
		if merge == "" {
			return nil
		}
		other, err := decodeFile(merge, profile.Decode)
		if err != nil {
			return err
		}
		before := p.Len()
		err = p.Merge(other)
		added = p.Len() - before
		return err
	})
	if err == nil && merge != "" {
		c.printf("Added %s from %s.\n", counted(added, "new lesson"), merge)
	}
	return err
}

func (c *console) listLessons(path string) error {
	p, err := openProfile(path)
	if err != nil {
		return err
	}
	model, err := spam.Shipped(spam.Names[0])
	if err != nil {
		return err
	}
	glossary := profile.NewGlossary(model)
	c.printf("%s holds %s.\n", path, counted(p.Len(), "lesson"))
	for _, l := range p.Lessons() {
		taught := fmt.Sprintf("%d spam, %d ham", l.Spam, l.Ham)
		if l.Kind == profile.Drawing {
			taught = fmt.Sprint("digit ", l.Digit)
		} else if words := p.Words(l.ID, glossary); len(words) > 0 {
			taught += "  [" + strings.Join(words, ", ") + "]"
		}
		if l.IsOverruled() {
			taught += "  (overruled)"
		} else if l.Overruled > 0 {
			taught += fmt.Sprintf("  (%d overruled)", l.Overruled)
		}
		c.printf("%016x  %s  %v  %s\n", uint64(l.ID), time.Unix(l.When, 0).Format("2006-01-02 15:04"), l.Kind, taught)
	}
	return nil
}
