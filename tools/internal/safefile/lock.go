package safefile

import (
	"os"

	"github.com/gofrs/flock"
)

// lock waits until no other process holds the lock file at path. The file exists
// only while it is held, so a waiter may be handed one that has since been removed,
// and then starts again.
func lock(path string) (unlock func(), err error) {
	for {
		file := flock.New(path)
		if err := file.Lock(); err != nil {
			return nil, err
		}
		release := func() { _ = file.Unlock() } // the process's end also releases it
		held, err := file.Stat()
		if err != nil {
			release()
			return nil, err
		}
		if named, err := os.Stat(path); err == nil && os.SameFile(held, named) {
			return func() {
				_ = os.Remove(path) // if it stays, the next writer uses it
				release()
			}, nil
		}
		release()
	}
}
