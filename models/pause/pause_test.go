package pause

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyAllowedWorkPauses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		work := func() {
			for range 100 {
				time.Sleep(turn / 4)
				After(stepsPerLook)
			}
		}
		pauses := 0
		Allow(func() {
			pauses++
			work()
		}, work)
		if work(); pauses != 25 {
			t.Errorf("it paused %d times in 25 turns", pauses)
		}
	})
}
