// Busy prints a digest of work that branches in many ways, on goroutines that interrupt each other.
package main

import (
	"compress/flate"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
)

func main() {
	lines := make(chan string)
	go func() {
		defer close(lines)
		random := rand.New(rand.NewPCG(1, 2))
		for i := range 300 {
			numbers := random.Perm(i)
			slices.Sort(numbers[i/2:])
			line, _ := json.Marshal(map[string]any{"numbers": numbers, "float": random.Float64(), "factorial": new(big.Int).MulRange(1, int64(i))})
			lines <- string(line)
		}
	}()
	digest, pattern := sha256.New(), regexp.MustCompile(`(\d)(,1|0+)`)
	packer, _ := flate.NewWriter(digest, flate.BestCompression)
	for line := range lines {
		fmt.Fprintln(packer, pattern.ReplaceAllString(line, "$2$1"))
	}
	err := packer.Close()
	fmt.Printf("%x %v\n", digest.Sum(nil), err)
}
