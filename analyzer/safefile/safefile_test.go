package safefile

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func oldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "report.txt")
	require.NoError(t, os.WriteFile(path, []byte("old"), 0o600))
	return path
}

func assertOnly(t *testing.T, path, want string) {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, want, string(content))
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, entries, 1, "no temporary file is left")
}

func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	path := oldFile(t)
	err := Replace(t.Context(), path, io.MultiReader(strings.NewReader("half"), iotest.ErrReader(syscall.ENOSPC)))
	assert.ErrorIs(t, err, syscall.ENOSPC)
	assert.ErrorContains(t, err, path+", so it is left as it was")
	assertOnly(t, path, "old")
}

type interruption func()

func (interrupt interruption) Read([]byte) (int, error) {
	interrupt()
	return 0, io.EOF
}

func TestAnInterruptedWriteLeavesTheOldFile(t *testing.T) {
	path := oldFile(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	midway := interruption(func() {
		content, _ := os.ReadFile(path)
		assert.Equal(t, "old", string(content), "a process killed now loses nothing")
		cancel()
	})
	assert.ErrorIs(t, Replace(ctx, path, io.MultiReader(strings.NewReader("half"), midway)), context.Canceled)
	assertOnly(t, path, "old")
}

func TestTheModeAndALinkAreKept(t *testing.T) {
	path, link := oldFile(t), filepath.Join(t.TempDir(), "link.txt")
	require.NoError(t, os.Chmod(path, 0o664))
	relative, err := filepath.Rel(filepath.Dir(link), path)
	require.NoError(t, err)
	require.NoError(t, os.Symlink(relative, link))
	require.NoError(t, Replace(t.Context(), link, strings.NewReader("new")))
	assertOnly(t, path, "new")
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o664), info.Mode())

	require.NoError(t, os.Remove(path))
	require.NoError(t, Replace(t.Context(), link, strings.NewReader("made")))
	assertOnly(t, path, "made")
}

func TestALinkToItselfIsAnError(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link.txt")
	require.NoError(t, os.Symlink(link, link))
	assert.ErrorContains(t, Replace(t.Context(), link, strings.NewReader("new")), "circle")
}

func TestAReadOnlyFileIsLeft(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write to any file")
	}
	path := oldFile(t)
	require.NoError(t, os.Chmod(path, 0o400))
	assert.ErrorIs(t, Replace(t.Context(), path, strings.NewReader("new")), os.ErrPermission)
	assertOnly(t, path, "old")
}
