// Package safefile writes files so that a failure or an interruption leaves the old content in place.
package safefile

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// mostLinks is the number of symbolic links that Linux follows in one path.
const mostLinks = 40

// Replace writes a file beside the one at path, and renames it over that. It follows a symbolic link, and keeps the
// old file's mode and, where it may, its owner.
func Replace(ctx context.Context, path string, content io.Reader) error {
	err := replace(ctx, path, content)
	if err == nil {
		return nil
	}
	// The temporary file's name would only puzzle the reader.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s, so it is left as it was: %w", path, err)
}

func replace(ctx context.Context, path string, content io.Reader) (err error) {
	if path, err = follow(path); err != nil {
		return err
	}
	old, err := writable(path)
	if err != nil {
		return err
	}
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = 0o600 // Nobody may open it before it has the old file's mode.
	}
	file, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".plainly-"+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_, _ = file.Close(), os.Remove(file.Name())
		}
	}()
	if old != nil {
		keepOwner(file, old)
		_ = file.Chmod(old.Mode()) // It fails on a file system that has no modes.
	}
	if _, err = io.Copy(file, content); err != nil {
		return err
	}
	for _, step := range []func() error{file.Sync, file.Close, ctx.Err} {
		if err = step(); err != nil {
			return err
		}
	}
	return os.Rename(file.Name(), path)
}

// writable describes the file at path, if there is one. A rename would go over a read-only file too, so that is an error.
func writable(path string) (fs.FileInfo, error) {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return file.Stat()
}

// IsStream reports whether a path names a device, a pipe or an open descriptor, such as /dev/stdout. Those can only
// be written in place.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return false
	}
	target, _ := follow(path)
	return !info.Mode().IsRegular() || isDescriptor(target)
}

func isDescriptor(path string) bool {
	return filepath.Dir(path) == "/dev/fd" || strings.HasPrefix(path, "/proc/") && filepath.Base(filepath.Dir(path)) == "fd"
}

// follow returns where a path's links lead. Unlike filepath.EvalSymlinks, it needs no file there yet.
func follow(path string) (string, error) {
	for range mostLinks {
		// Split does not clean the path, which would misread ".." after a link to a folder.
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		target, notLink := os.Readlink(path)
		if notLink != nil || isDescriptor(path) {
			return path, nil //nolint:nilerr // What is no link is the end of the chain.
		}
		if path = target; !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target
		}
	}
	return "", errors.New("its links go round in a circle")
}
