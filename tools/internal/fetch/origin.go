package fetch

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// origin is a place from which files can be downloaded into an empty folder.
type origin interface {
	download(dir string, patterns []string) error
}

// goModule is a folder of a Go module, fetched as the user's Go is set up to.
type goModule struct{ version, folder string }

func (m goModule) download(dir string, _ []string) error {
	out, err := run(dir, "go", "mod", "download", "-json", m.version)
	var module struct{ Dir, Error string }
	if err := errors.Join(err, json.Unmarshal(out, &module)); err != nil {
		return fmt.Errorf("%w %s", err, module.Error)
	}
	return os.CopyFS(dir, os.DirFS(filepath.Join(module.Dir, m.folder)))
}

// npmPackage is a package's name and version. None of its code is run.
type npmPackage string

func (p npmPackage) download(dir string, _ []string) error {
	name, err := run(dir, "npm", "pack", "--silent", "--ignore-scripts", string(p))
	if err != nil {
		return err
	}
	path := filepath.Join(dir, string(bytes.TrimSpace(name)))
	archive, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return errors.Join(unpack(archive, dir), os.Remove(path))
}

// unpack writes the files of an npm archive into dir, and nowhere else.
func unpack(archive []byte, dir string) error {
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // a folder has nothing to flush
	for files := tar.NewReader(unzipped); ; {
		file, err := files.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if file.Typeflag != tar.TypeReg {
			continue
		}
		name := strings.TrimPrefix(file.Name, "package/")
		data, err := io.ReadAll(files)
		if err := errors.Join(err, root.MkdirAll(filepath.Dir(name), 0o755), root.WriteFile(name, data, 0o644)); err != nil {
			return err
		}
	}
}

// gitCommit is one commit of a repository. Only the files wanted are downloaded.
type gitCommit struct{ url, commit string }

func (c gitCommit) download(dir string, patterns []string) error {
	if _, err := run(dir, "git", "init", "--quiet"); err != nil {
		return err
	}
	// The files must come byte for byte, whatever the repository or the user has set.
	info := filepath.Join(dir, ".git", "info")
	if err := errors.Join(
		os.MkdirAll(info, 0o755),
		os.WriteFile(filepath.Join(info, "attributes"), []byte("* -text -filter -ident -working-tree-encoding\n"), 0o644),
		os.WriteFile(filepath.Join(info, "sparse-checkout"), []byte("/"+strings.Join(patterns, "\n/")+"\n"), 0o644),
	); err != nil {
		return err
	}
	for _, args := range [][]string{
		{"remote", "add", "origin", c.url},
		{"fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", c.commit},
		{"-c", "core.sparseCheckout=true", "-c", "core.sparseCheckoutCone=false", "checkout", "--quiet", c.commit},
	} {
		if _, err := run(dir, "git", args...); err != nil {
			return err
		}
	}
	return os.RemoveAll(filepath.Join(dir, ".git"))
}

// listArchive is the URL of a mailing list's public-inbox repository, in which each
// commit's file m is one message. The patterns are commits, and name the files written.
type listArchive string

func (a listArchive) download(dir string, commits []string) error {
	if _, err := run(dir, "git", "init", "--quiet"); err != nil {
		return err
	}
	const perRequest = 200 // keeps the command line short enough for Windows
	for batch := range slices.Chunk(commits, perRequest) {
		if _, err := run(dir, "git", append([]string{"fetch", "--quiet", "--depth=1", string(a)}, batch...)...); err != nil {
			return err
		}
	}
	for _, commit := range commits {
		message, err := run(dir, "git", "cat-file", "blob", commit+":m")
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, commit), message, 0o644); err != nil {
			return err
		}
	}
	return os.RemoveAll(filepath.Join(dir, ".git"))
}

// run runs a program in dir and returns its output.
func run(dir, program string, args ...string) ([]byte, error) {
	command := exec.Command(program, args...)
	var complaint strings.Builder
	command.Dir, command.Stderr = dir, &complaint
	command.Env = append(command.Environ(), "GIT_TERMINAL_PROMPT=0")
	out, err := command.Output()
	if err != nil {
		return out, fmt.Errorf("%s %s: %w: %s", program, strings.Join(args, " "), err, strings.TrimSpace(complaint.String()))
	}
	return out, nil
}
