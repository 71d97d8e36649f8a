package digits

import (
	"errors"
	"image"
	"math"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/vugu/vugu"
	"pgregory.net/rapid"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/number"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// slowBrowser finds a 3 in each picture, when it is told to go on.
type slowBrowser struct {
	sync.Mutex
	goOn chan struct{}
}

func (b *slowBrowser) Update(change func()) {
	b.Lock()
	defer b.Unlock()
	change()
}

func (*slowBrowser) Yield()            {}
func (*slowBrowser) Copy(string) error { return nil }

func (b *slowBrowser) OpenPicture(file ui.File) (Picture, error) {
	size := file.(sizedFile).size
	if size.X == 0 {
		return nil, errors.New("it is no picture")
	}
	return &slowPicture{b.goOn, size}, nil
}

type sizedFile struct {
	ui.File
	size image.Point
}

func (sizedFile) Name() string { return "photo" }
func (sizedFile) Path() string { return "photo" }

type slowPicture struct {
	goOn chan struct{}
	size image.Point
}

func (*slowPicture) URL() string               { return "blob:photo" }
func (p *slowPicture) Bounds() image.Rectangle { return image.Rectangle{Max: p.size} }

func (p *slowPicture) Cut(image.Rectangle) (*number.Cut, error) {
	<-p.goOn
	grid, err := digitSamples[0].Strokes.Grid()
	return new(number.OneDigit(&grid)), err
}

// withSlowBrowser runs a visit in which settle lets all reading of pictures end.
func withSlowBrowser(visit func(view *View, act func(func()), settle func())) {
	browser := &slowBrowser{goOn: make(chan struct{})}
	view := New(browser, store.New(nil))
	builder := ui.Must(vugu.NewBuildEnv())
	act := func(action func()) { browser.Update(func() { action(); builder.RunBuild(view) }) }
	settle := func() {
		for {
			synctest.Wait()
			select {
			case browser.goOn <- struct{}{}:
			default:
				act(func() {})
				return
			}
		}
	}
	defer settle()
	act(func() {})
	visit(view, act, settle)
}

func TestASlowPictureNeverReplacesLaterWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		withSlowBrowser(func(view *View, act func(func()), settle func()) {
			act(func() { view.Open([]ui.File{sizedFile{size: image.Pt(40, 30)}}) })
			synctest.Wait()
			act(func() { view.draw(ink.Drawing{{{X: 280, Y: 100}, {X: 280, Y: 450}}}) })
			if settle(); view.reading.Text != "1" || view.waiting || view.progress != "" {
				t.Errorf("the answer is %q, and the page says %q", view.reading.Text, view.progress)
			}
		})
	})
}

// With several fingers, any control can be pressed at any moment.
func TestAnythingInAnyOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rapid.Check(noDeadline{t}, func(t *rapid.T) {
			within := func(most int) int { return rapid.IntRange(0, most).Draw(t, "n") }
			point := func() ink.Point { return ink.Point{X: float64(within(800) - 100), Y: float64(within(800) - 100)} }
			withSlowBrowser(func(c *View, act func(func()), settle func()) {
				actions := []func(){
					func() { c.PenDown(point()) }, func() { c.PenMove(point()) }, c.PenUp, c.PenCancel,
					c.Undo, c.clear, c.switchShape, c.Crop.toggle, c.Crop.Release,
					func() { c.Crop.Press(point()) }, func() { c.Crop.Drag(point()) },
					func() { c.Crop.Step(edgeNames[within(3)], image.Pt(within(2)-1, within(2)-1)) },
					func() { c.Open([]ui.File{sizedFile{size: image.Pt(within(3000), 1+within(3000))}}) },
					func() { c.replace(digitSamples[within(2)].sketch()) },
					func() { c.choose(within(4)) }, func() { c.why.pick(within(9)) },
					func() { c.model = digit.Names[within(2)] },
					func() { c.Arithmetic.open = true; c.Arithmetic.Point(image.Pt(within(40), within(40))) },
				}
				for range 40 {
					if act(actions[within(len(actions)-1)]); within(2) == 0 {
						settle()
					}
					act(func() {
						if p := c.sketch.photo; p != nil && (c.Crop.frame.Empty() || !c.Crop.frame.In(p.picture.Bounds()) || math.IsInf(c.placement().scale, 0)) {
							t.Fatalf("the frame is %v, in a picture of %v", c.Crop.frame, p.picture.Bounds())
						}
					})
				}
			})
		})
	})
}

// noDeadline hides the test's deadline from rapid, because a synctest bubble forbids asking for it.
type noDeadline struct{ rapid.TB }
