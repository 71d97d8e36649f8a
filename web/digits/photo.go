package digits

import (
	"image"
	"slices"

	"bayeslab/models/folder"
	"bayeslab/models/number"
	"bayeslab/models/say"
	"bayeslab/web/ui"
)

// maxBatch is the most pictures that are read at once.
const maxBatch = 30

// Picture is a file that the browser can show.
type Picture interface {
	// URL is good for as long as the Picture is held.
	URL() string
	// Bounds is in pixels, with the picture upright.
	Bounds() image.Rectangle
	// Cut waits for the digits in a part of the picture. Their boxes are in the whole picture's pixels.
	Cut(part image.Rectangle) (*number.Cut, error)
}

// photo is a picture, with the digits that were found in a part of it. It never changes.
type photo struct {
	name    string
	picture Picture
	part    image.Rectangle
	cut     *number.Cut
}

// Open reads pictures, and puts the first on the pad. The others wait among the samples.
func (c *View) Open(files []ui.File) {
	files = slices.DeleteFunc(files, func(f ui.File) bool { return !folder.Counts(f.Path()) })
	var problems []string
	if len(files) == 0 {
		problems = append(problems, say.Text("digits:no-pictures"))
	}
	if len(files) > maxBatch {
		problems = append(problems, say.Text("digits:too-many-files", maxBatch, len(files)))
		files = files[:maxBatch]
	}
	var photos []*photo
	var steps []step
	for _, file := range files {
		steps = append(steps, step{file.Name(), func() {
			if p, err := c.openPhoto(file); err != nil {
				problems = append(problems, failure(file.Name(), err))
			} else {
				photos = append(photos, p)
			}
		}})
	}
	c.work(steps, func() {
		if len(photos) > 0 {
			c.showPhoto(photos[0])
		}
		if len(photos) > 1 {
			c.batch, c.tray = photos, samplesTray
		}
		if len(problems) > 0 {
			c.problem = c.summarize(problems, len(photos) == 0)
		}
	})
}

func (c *View) openPhoto(file ui.File) (*photo, error) {
	picture, err := c.browser.OpenPicture(file)
	if err != nil {
		return nil, err
	}
	return photo{name: file.Name(), picture: picture}.cropped(picture.Bounds())
}

// cropped waits for the same picture, read within part.
func (p photo) cropped(part image.Rectangle) (_ *photo, err error) {
	p.part = part
	p.cut, err = p.picture.Cut(part)
	return &p, err
}

// crop reads another part of the photo that is on the pad.
func (c *View) crop(part image.Rectangle) {
	p, err := c.sketch.photo, error(nil)
	c.work([]step{{p.name, func() { p, err = p.cropped(part) }}}, func() {
		if err != nil {
			c.problem = failure(p.name, err)
			return
		}
		c.showPhoto(p)
	})
}

func (c *View) showPhoto(p *photo) { c.replace(sketch{wide: c.sketch.wide, photo: p}) }

// step is some waiting on one file.
type step struct {
	name string
	wait func()
}

// work takes the steps in the background and then calls done, unless the visitor has moved on.
func (c *View) work(steps []step, done func()) {
	c.moveOn()
	asked := c.changes
	ifWanted := func(change func()) (wanted bool) {
		c.browser.Update(func() {
			if wanted = asked == c.changes; wanted {
				change()
			}
		})
		return wanted
	}
	c.waiting = true
	go func() {
		c.decoding <- struct{}{}
		defer func() { <-c.decoding }()
		for _, s := range steps {
			if !ifWanted(func() { c.progress = say.Text("digits:reading", shortName(s.name)) }) {
				return
			}
			s.wait()
		}
		ifWanted(func() {
			c.progress, c.waiting = "", false
			done()
		})
	}()
}

func shortName(name string) string { return ui.Shorten(name, 40) }

func failure(name string, err error) string {
	return say.Text("digits:file-failed", shortName(name), err)
}

// summarize keeps the message short enough to lie on the pad.
func (c *View) summarize(problems []string, allFailed bool) string {
	const most = 2
	if more := len(problems) - most; more > 0 {
		problems = append(problems[:most], say.Text("digits:more-failed", more))
	}
	if allFailed && !c.Blank() {
		problems = append(problems, say.Text("digits:answer-stands"))
	}
	return say.Sentences(problems...)
}

// batchAnswer is what a picture that waits among the samples reads as.
func (c *View) batchAnswer(p *photo) string {
	if reading := p.cut.Read(c.subject.model); reading.Sure {
		return ui.Shorten(reading.Text, 12)
	}
	return "?"
}

func (c *View) shows(p *photo) bool {
	return c.sketch.photo != nil && c.sketch.photo.picture == p.picture
}
