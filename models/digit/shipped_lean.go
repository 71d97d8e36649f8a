//go:build lean

package digit

var pixelsBlob []byte // see SupplyPixels
