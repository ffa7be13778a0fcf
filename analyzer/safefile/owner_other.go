//go:build !unix

package safefile

import (
	"io/fs"
	"os"
)

// keepOwner has nothing to do on Windows, where a new file takes the rights of its folder.
func keepOwner(*os.File, fs.FileInfo) {}
