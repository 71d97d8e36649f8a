// Mksite builds the deployable site. Run it from the project's root:
//
//	go run ./tools/internal/mksite [-o dist] [-source URL]
package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
)

func main() {
	out := flag.String("o", "dist", "the `folder` to write; a site already there is replaced")
	source := flag.String("source", "", "the `URL` of the repository, for the page and the manual to link to")
	flag.Parse()
	if err := run(*out, strings.TrimSuffix(*source, "/")); err != nil {
		fmt.Fprintln(os.Stderr, "mksite:", err)
		os.Exit(1)
	}
}

func run(out, source string) error {
	files, err := build(source)
	if err != nil {
		return err
	}
	return files.write(out)
}
