//go:build !lean

package digit

import _ "embed" // the blob

//go:embed pixels.blob
var pixelsBlob []byte // binary is made from the same counts
