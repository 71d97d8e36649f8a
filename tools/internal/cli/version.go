package cli

import (
	"runtime"
	"runtime/debug"
)

var versionCommand = command{
	name:    "version",
	summary: "print the version of this program",
	about:   "Prints the version, which names the commit that the program was built from.",
	run:     runVersion,
}

func runVersion(c *console, flags *flagSet) error {
	if operands, err := flags.parse(); err != nil {
		return err
	} else if len(operands) > 0 {
		return misuse("it takes no arguments")
	}
	version := "(devel)" // as Go calls a build that no repository describes
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
	}
	c.printf("Bayeslab %s, built with %s for %s/%s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}
