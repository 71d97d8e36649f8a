// Tools is Bayeslab's command. It names digits, judges mail, and builds,
// measures and teaches the models. Run it without arguments for help.
package main

import (
	"os"

	"bayeslab/tools/internal/cli"
)

func main() { os.Exit(cli.Main()) }
