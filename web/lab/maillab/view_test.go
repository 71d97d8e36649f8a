package maillab

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/models/spam/counting"
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/mailtrial"
	"bayeslab/web/ui"
)

func TestBothBlackboardsGiveWhatAHandWould(t *testing.T) {
	for _, example := range []writing{english, chinese} {
		board := newBlackboard()
		board.writing = example
		// win 0.99, free 3/3 against 2/3, money and today 1/3 against 2/3, and friend unknown.
		for weight, odds := range map[float64]float64{2: 99 * 1.5 * 0.5 * 0.5 * 0.4 / 0.6, 1: 99 * 3 * 0.4 / 0.6} {
			board.knobs.hamWeight.Set(weight)
			if board.Compute(); len(board.rows) != 5 || math.Abs(board.verdict.P-odds/(odds+1)) > 1e-12 {
				t.Errorf("with ham × %v, %q has the rows %v and P = %v", weight, example.judged, board.rows, board.verdict.P)
			}
		}
	}
}

func TestTheBlackboardSaysWhatItLacks(t *testing.T) {
	board := newBlackboard()
	for want, spoil := range map[string]func(){"a few words": func() { board.judged = "?!" }, "one ham": func() { board.ham = [3]string{} }} {
		board.writing = english
		spoil()
		if board.Compute(); !strings.Contains(board.problem(), want) || board.answer() != "" {
			t.Errorf("got %q and %q, want %q", board.problem(), board.answer(), want)
		}
	}
}

// desk is a browser whose worker does a job when it is told to.
type desk struct {
	Browser
	runner  mailtrial.Runner
	waiting []func()
	updates chan func()
	fetches int
	handed  []byte
}

func newDesk() *desk {
	d := &desk{updates: make(chan func())}
	d.runner.Fetch = func(string) ([]byte, error) {
		d.fetches++
		var examples []counting.Example
		for i := range 40 {
			examples = append(examples, counting.Example{Message: &email.Message{Text: textOf(i)}, Spam: i%2 == 1})
		}
		return mailtrial.Pack(examples), nil
	}
	return d
}

func textOf(i int) string {
	return fmt.Sprint([]string{"our meeting has moved to room ", "claim your free prize number "}[i%2], i)
}

func (d *desk) Update(change func())          { d.updates <- change }
func (d *desk) Hand(_, _ string, data []byte) { d.handed = data }

func (d *desk) Start(request job.Request, receive func([][]byte), done func(error)) func() {
	d.waiting = append(d.waiting, func() { done(d.runner.Run(request, func(parts ...[]byte) { receive(parts) })) })
	return nil
}

// settle builds and works until nothing is left to do, and returns how many jobs that took.
func (d *desk) settle(trial *Trial) (jobs int) {
	for trial.Compute(); len(d.waiting) > 0; trial.Compute() {
		d.waiting[0]()
		d.waiting, jobs = d.waiting[1:], jobs+1
	}
	return jobs
}

type file struct {
	*bytes.Reader
	path string
}

func (f file) Name() string { return f.path }
func (f file) Path() string { return f.path }

func TestADraggedSliderCostsOneMoreJob(t *testing.T) {
	d := newDesk()
	view := New(d)
	for _, clues := range []float64{10, 5, 3, 2} {
		view.trial.knobs.clues.Set(clues)
		view.trial.Compute()
	}
	if jobs := d.settle(view.trial); jobs != 2 || d.fetches != 1 || ui.Must(spam.Decode(view.trial.shown.Model)).Rules().Clues != 2 {
		t.Errorf("%d jobs and %d fetches led to %+v", jobs, d.fetches, view.trial.shown.rules)
	}
}

func TestALinkHoldsTheSettingsAndNoMail(t *testing.T) {
	view, want := New(nil), "choose=highest&ham=1.5&part=trial&set=chinese&threshold=0.000001"
	if err := view.Follow(ui.ParseLink(want)); err != nil || view.Link().String() != want {
		t.Errorf("got %v and %v", view.Link(), err)
	}
	view.board.judged = "private"
	if err := view.Follow(ui.ParseLink("clues=3&unknown=7")); err == nil || view.Link().String() != "clues=3" {
		t.Errorf("got %v and %v", view.Link(), err)
	}
}

func TestOwnFoldersAndThenTheirModel(t *testing.T) {
	d := newDesk()
	view := New(d)
	open := func(button string, files ...ui.File) {
		view.Open(files, button)
		(<-d.updates)()
		d.settle(view.trial)
	}
	var files []ui.File
	for i := range 30 {
		files = append(files, file{bytes.NewReader([]byte(textOf(i))), fmt.Sprint("mine/", []string{"ham/", "spam/"}[i%2], i)})
	}
	if open("", files[:4]...); !strings.Contains(view.trial.problem, "at least 5") {
		t.Errorf("four messages give %q", view.trial.problem)
	}
	open(folderButton, files...)
	r := view.trial.result()
	if r.HeldBack != (spam.Count{Spam: 3, Ham: 3}) || r.Errors.Flagged+r.Errors.Missed > 0 || view.trial.problem != "" || view.Link()["set"] != "" {
		t.Fatalf("got %+v and %q", r.Report, view.trial.problem)
	}
	if open(modelButton, files[0]); !strings.Contains(view.trial.problem, "mail model") || d.handed != nil {
		t.Errorf("a message as a model gives %q", view.trial.problem)
	}
	if open("", file{bytes.NewReader(r.Model), "mine.blob"}); !bytes.Equal(d.handed, r.Model) {
		t.Errorf("the model was not handed on: %q", view.trial.problem)
	}
}
