package cli

import (
	"fmt"
	"strconv"
	"time"

	"bayeslab/models/profile"
)

var profileCommand = command{
	name:    "profile",
	summary: "list a profile's lessons, undo one, or merge in another profile",
	usage:   "[-undo ID] [-merge OTHER] FILE",
	about: `Lists the lessons in a profile, oldest first, after making any change asked for.
Undoing a lesson brings back whatever it overruled. To erase a profile, delete it.`,
	run: runProfile,
}

func runProfile(c *console, flags *flagSet) error {
	undo := flags.String("undo", "", "remove the lesson with this `ID`")
	merge := flags.String("merge", "", "add the lessons of this `file`")
	operands, err := flags.parse()
	if err != nil {
		return err
	}
	if len(operands) != 1 {
		return misuse("name one profile")
	}
	path := operands[0]
	if *undo != "" || *merge != "" {
		if err := updateProfile(path, func(p *profile.Profile) error { return editProfile(p, *undo, *merge) }); err != nil {
			return err
		}
	}
	p, err := openProfile(path)
	if err != nil {
		return err
	}
	lessons := p.Lessons()
	c.printf("%s holds %s.\n", path, counted(len(lessons), "lesson"))
	for _, l := range lessons {
		taught := fmt.Sprintf("%d spam, %d ham", l.Spam, l.Ham)
		if l.Kind == profile.Drawing {
			taught = fmt.Sprint("digit ", l.Digit)
		}
		c.printf("%016x  %s  %v  %s\n", uint64(l.ID), time.Unix(l.When, 0).Format("2006-01-02 15:04"), l.Kind, taught)
	}
	return nil
}

func editProfile(p *profile.Profile, undo, merge string) error {
	if undo != "" {
		if id, err := strconv.ParseUint(undo, 16, 64); err != nil || !p.Undo(profile.LessonID(id)) {
			return fmt.Errorf("the profile has no lesson %s; run the command without -undo to list them", undo)
		}
	}
	if merge == "" {
		return nil
	}
	other, err := decodeFile(merge, profile.Decode)
	if err != nil {
		return err
	}
	return p.Merge(other)
}
