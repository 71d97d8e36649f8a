package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

func (b *bench) mail() {
	files := map[string][]string{}
	for _, path := range spamAssassinFiles() {
		folder, label := filepath.Base(filepath.Dir(path)), "ham"
		if strings.HasPrefix(folder, "spam") {
			label = "spam"
		}
		files[label] = append(files[label], b.write(filepath.Join("mail", label, folder+filepath.Base(path)), must(os.ReadFile(path))))
	}
	all, one, words := b.path("mail"), files["spam"][0], b.path("words")

	// bogofilter's exit status is its verdict, from 0 to 2.
	bogofilter := func(flag string, files ...string) []byte {
		out, _ := execute(nil, 2, "bogofilter", append([]string{"-C", "-d", words, flag, "-B"}, files...)...)
		return out
	}
	// A side that did not judge every message would look fast.
	judgedAll := func(out []byte) {
		if lines := bytes.Count(out, []byte("\n")); lines < len(spamAssassinFiles()) {
			b.Fatalf("only %d messages were judged", lines)
		}
	}
	var peerCount, peerBulk, peerOne work
	if _, err := exec.LookPath("bogofilter"); err != nil {
		note("bogofilter is missing", "apt-get install bogofilter")
	} else {
		peerCount = timed(func() {
			check(os.RemoveAll(words))
			bogofilter("-n", files["ham"]...)
			bogofilter("-s", files["spam"]...)
		})
		peerBulk = timed(func() { judgedAll(bogofilter("-T", slices.Concat(files["ham"], files["spam"])...)) })
		peerOne = timed(func() { bogofilter("-T", one) })
	}

	oneCore := func(args ...string) []byte {
		out, _ := execute([]string{"GOMAXPROCS=1"}, 0, b.tools, args...)
		return out
	}
	b.race("count 6,046 raw messages into a profile, one core", 7, timed(func() {
		check(os.RemoveAll(b.path("profile")))
		oneCore("teach", "-profile", b.path("profile"), "-labelled", all)
	}), "bogofilter", peerCount, 2)
	b.race("count them into a graham model, one core", 7, timed(func() {
		oneCore("train", "mail", "-model", "graham", "-o", b.path("blob"), all)
	}), "bogofilter", peerCount, 2)
	b.race("classify them, one core", 7, timed(func() { judgedAll(oneCore("mail", "-json", all)) }), "bogofilter", peerBulk, 2)
	note("classify them, all cores", "%s", brief(best(3, timed(func() { b.run("mail", "-json", all) }))[0]))
	note("count and refine a modern model, all cores", "%s", brief(timed(func() { b.run("train", "mail", "-o", b.path("blob"), all) })()))

	times := best(30, timed(func() { b.run("mail", one) }), peerOne)
	if peerOne == nil {
		note("one message, whole process", "%s", brief(times[0]))
		return
	}
	b.judge("one message, whole process", brief(times[0])+", bogofilter "+brief(times[1]), "at most 10ms slower", times[0]-times[1] <= 10*time.Millisecond)
}
