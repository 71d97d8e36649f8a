//go:build !lean

package spam

import _ "embed" // the blob

//go:embed graham.blob
var grahamBlob []byte
