package main

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"bayeslab/models/digitdata"
	"bayeslab/models/digitlab"
	"bayeslab/models/spam/counting"
	"bayeslab/tools/internal/corpus"
	"bayeslab/tools/internal/fetch"
	"bayeslab/tools/internal/safefile"
	"bayeslab/wasm/job/mailtrial"
)

// addLabData adds the files that the lab's worker fetches, and returns
// their folder as seen from the other assets. Its name changes with their content.
func addLabData(b *bundle) (folder string, err error) {
	files := map[string][]byte{}
	if err := addMNIST(files); err != nil {
		return "", fmt.Errorf("packing MNIST for the lab: %w", err)
	}
	if err := addWrittenMail(files); err != nil {
		return "", err
	}
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		hash.Write(files[name])
	}
	folder = fmt.Sprintf("data.%.6x/", hash.Sum(nil))
	for name, content := range files {
		b.files["assets/"+folder+name], b.onDemand["assets/"+folder+name] = content, true
	}
	return folder, nil
}

// addWrittenMail packs the model-written mail.
func addWrittenMail(files map[string][]byte) error {
	for _, set := range mailtrial.Written {
		mails, err := corpus.ForLab(".", set)
		if err != nil {
			return err
		}
		examples := make([]counting.Example, len(mails))
		for i, mail := range mails {
			examples[i] = counting.Example{Message: mail.Message, Spam: mail.Spam}
		}
		files[mailtrial.FileOf(set)] = mailtrial.Pack(examples)
	}
	return nil
}

// addMNIST packs that set from its pinned Go module.
func addMNIST(files map[string][]byte) error {
	source, err := fetch.MNIST()
	if err != nil {
		return err
	}
	for half, prefix := range map[string]string{"training": "train", "test": "t10k"} {
		items, err := digitdata.Read(filepath.Join(source, prefix+"-images-idx3-ubyte.gz"))
		if err != nil {
			return err
		}
		for part := range len(items) / digitlab.PartSize {
			examples := make([]digitlab.Example, digitlab.PartSize)
			for i := range examples {
				item := &items[part*digitlab.PartSize+i]
				examples[i] = digitlab.Example{Label: uint8(item.Label), Grid: item.Grid}
			}
			if files[digitlab.PartName(half, part)], err = packCached(examples); err != nil {
				return err
			}
		}
	}
	return nil
}

// packCached is digitlab.Pack, which is slow. It keeps each result under the hash of the same examples packed without compression.
func packCached(examples []digitlab.Example) ([]byte, error) {
	loose, err := digitlab.Pack(examples, gzip.NoCompression)
	if err != nil {
		return nil, err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(cache, "bayeslab", "packed", fmt.Sprintf("%.16x", sha256.Sum256(loose)))
	if packed, err := os.ReadFile(path); err == nil {
		return packed, nil
	}
	packed, err := digitlab.Pack(examples, gzip.DefaultCompression)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = safefile.Write(path, packed)
	}
	return packed, err
}
