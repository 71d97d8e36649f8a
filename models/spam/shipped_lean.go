//go:build lean

package spam

var grahamBlob []byte // see SupplyGraham
