package digits

import (
	"testing"

	"bayeslab/tools/internal/digittrain"
)

func TestEveryOutlineIsADrawing(t *testing.T) {
	for d, ways := range outlines {
		for _, outline := range ways {
			if grid, err := digittrain.Trace(outline).Grid(); err != nil || max(grid.Bounds().Dy(), grid.Bounds().Dx()*(d/10)) < 14 {
				t.Errorf("%d, %q: got %v and\n%v", d, outline, err, &grid)
			}
		}
	}
}
