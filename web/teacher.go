package web

import (
	"errors"
	"fmt"
	"time"

	"bayeslab/models/digit"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
)

// The keys in the browser's storage. Released keys keep their meaning.
const (
	profileKey = "profile" // the file that Export writes
	offKey     = "off"     // not empty while the profile is switched off
)

// Teacher keeps the visitor's profile in storage, and hands out models that follow it.
//
// Storage is the truth: each change is made to what is stored at that moment,
// so one tab cannot overwrite what another has taught.
type Teacher struct {
	browser Browser
	profile *profile.Profile
	off     bool
	unsaved bool   // profile holds lessons that storage refused
	damaged []byte // what storage holds, when it is no readable profile
	problem string
	queue   []func() // storage work, done in order, one at a time

	digits map[string]*digit.Model
	mail   map[string]*spam.Model
}

func newTeacher(browser Browser) *Teacher {
	t := &Teacher{browser: browser}
	t.use(new(profile.Profile))
	return t
}

func (t *Teacher) use(p *profile.Profile) {
	t.profile, t.digits, t.mail = p, map[string]*digit.Model{}, map[string]*spam.Model{}
}

func (t *Teacher) digitModel(name string) *digit.Model {
	return personal(t, t.digits, name, digit.Shipped, t.profile.Digits)
}

func (t *Teacher) mailModel(name string) *spam.Model {
	return personal(t, t.mail, name, spam.Shipped, t.profile.Mail)
}

// personal returns a shipped model with the visitor's lessons, the same one until they change.
func personal[M any](t *Teacher, cache map[string]*M, name string, shipped func(string) (*M, error), teach func(*M) *M) *M {
	if t.off {
		return must(shipped(name))
	}
	if cache[name] == nil {
		cache[name] = teach(must(shipped(name)))
	}
	return cache[name]
}

func (t *Teacher) busy() bool { return t.unsaved || len(t.queue) > 0 }

// enqueue runs work, which may wait, after all work that came before it.
func (t *Teacher) enqueue(work func() (apply func())) {
	t.queue = append(t.queue, func() {
		apply := work()
		t.browser.Update(func() {
			apply()
			if t.queue[0], t.queue = nil, t.queue[1:]; len(t.queue) > 0 {
				go t.queue[0]()
			}
		})
	})
	if len(t.queue) == 1 {
		go t.queue[0]()
	}
}

// Reload reads the profile from storage, where another tab may have changed it, then calls done.
func (t *Teacher) Reload(done func()) {
	t.enqueue(func() func() {
		off, offErr := t.browser.Load(offKey)
		stored, err := t.browser.Load(profileKey)
		var p *profile.Profile
		if err = errors.Join(err, offErr); err == nil {
			p, err = t.open(stored)
		}
		return func() {
			defer done()
			t.off = len(off) > 0
			if p != nil {
				t.use(p)
			}
			// Blocked storage is reported once there is something to keep in it.
			if p != nil && !t.unsaved || p == nil && stored != nil {
				t.report(err, stored)
			}
		}
	})
}

// open returns the stored profile, with any lessons that are not stored yet.
func (t *Teacher) open(stored []byte) (*profile.Profile, error) {
	p := new(profile.Profile)
	if len(stored) > 0 {
		var err error
		if p, err = profile.Decode(stored); err != nil {
			return nil, err
		}
	}
	if t.unsaved {
		if err := p.Merge(t.profile); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// change edits the profile and stores it, then gives edit's error to done. If
// storage fails, the edit holds until the page closes, and the visitor is told so.
func (t *Teacher) change(edit func(*profile.Profile) error, done func(error)) {
	t.enqueue(func() func() {
		var next *profile.Profile
		var damaged []byte
		var editErr error
		storeErr := t.browser.Store(profileKey, func(stored []byte) (_ []byte, err error) {
			if next, err = t.open(stored); err != nil {
				damaged = stored
				return nil, err
			}
			if editErr = edit(next); editErr != nil {
				return nil, editErr
			}
			return next.Encode(), nil
		})
		return func() {
			if next == nil {
				next, editErr = t.profile, edit(t.profile)
			}
			if editErr == nil {
				t.use(next)
				t.unsaved = storeErr != nil
				t.report(storeErr, damaged)
			}
			done(editErr)
		}
	})
}

func (t *Teacher) report(err error, damaged []byte) {
	switch t.damaged = damaged; {
	case err == nil:
		t.problem, t.damaged = "", nil
	case damaged != nil:
		t.problem = fmt.Sprintf("Your stored profile cannot be opened: %v. It is left untouched, and new lessons last only "+
			"until this page closes. Under Teach you can export or erase it.", err)
	default:
		t.problem = fmt.Sprintf("Not saved: %v. Your latest changes last only until this page closes. "+
			"To keep them, export your profile under Teach.", err)
	}
}

// teach adds one lesson, and gives done a sentence on how that went.
func (t *Teacher) teach(lesson func(p *profile.Profile, when int64) (changed bool, err error), done func(outcome string)) {
	var changed bool
	t.change(func(p *profile.Profile) (err error) {
		changed, err = lesson(p, time.Now().Unix())
		return err
	}, func(err error) {
		switch {
		case err != nil:
			done(sentence(err.Error()))
		case t.off:
			done("Kept, but your lessons are switched off under Teach.")
		case !changed:
			done("You taught it that already.")
		default:
			done("Learned. You can undo it under Teach.")
		}
	})
}

func (t *Teacher) switchOff(off bool) {
	t.off = off
	var value []byte
	if off {
		value = []byte{1}
	}
	t.overwrite(offKey, value, func(error) {})
}

// erase forgets everything, even a stored profile that cannot be opened.
func (t *Teacher) erase() {
	t.overwrite(profileKey, nil, func(err error) {
		t.use(new(profile.Profile))
		t.unsaved = false
		t.report(err, nil)
	})
}

func (t *Teacher) overwrite(key string, value []byte, done func(error)) {
	t.enqueue(func() func() {
		err := t.browser.Store(key, func([]byte) ([]byte, error) { return value, nil })
		return func() {
			if err != nil {
				t.report(err, nil)
			}
			done(err)
		}
	})
}
