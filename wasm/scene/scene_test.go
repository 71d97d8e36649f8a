package scene

import (
	"reflect"
	"testing"
)

func TestRoundTrip(t *testing.T) {
	sent := &Scene{Marks: []Mark{{Area{0, 4, 4, 8}, 7, -MaxWeight}, {Area{27, 27, 28, 28}, -1, 3}}}
	sent.Canvas[0], sent.Seen[783] = 7, 2
	if got := Decode(sent.Append(nil)); !reflect.DeepEqual(got, sent) {
		t.Errorf("got %v, want %v", got, sent)
	}
}
