//go:build unix

package safefile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner goes as far as it may: anyone can give a file to a group of theirs, but only root to another user.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_, _ = file.Chown(-1, int(stat.Gid)), file.Chown(int(stat.Uid), -1)
	}
}
