package cli

import (
	"os"

	"bayeslab/tools/internal/site"
)

var serveCommand = command{
	name:    "serve",
	summary: "serve a built site on this computer",
	usage:   "[-addr HOST:PORT] [DIR]",
	about:   "Serves the site that 'make site' wrote to DIR (dist by default), gzipped, as GitHub Pages would.",
	run:     runServe,
}

func runServe(_ *console, flags *flagSet) error {
	addr := flags.String("addr", "127.0.0.1:8080", "the `address` to listen on")
	dirs, err := flags.parse()
	if err != nil {
		return err
	}
	if len(dirs) > 1 {
		return misuse("name one folder")
	}
	return site.Serve(append(dirs, "dist")[0], *addr, os.Stdout)
}
