// Mksite builds the deployable site. Run it from the project's root:
//
//	go run ./tools/internal/mksite [-o dist]
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	out := flag.String("o", "dist", "the `folder` to write; a site already there is replaced")
	flag.Parse()
	if err := run(*out); err != nil {
		fmt.Fprintln(os.Stderr, "mksite:", err)
		os.Exit(1)
	}
}

func run(out string) error {
	files, err := build()
	if err != nil {
		return err
	}
	return files.write(out)
}
