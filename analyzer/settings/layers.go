package settings

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

const rememberedFolders = 4096

// Layers says which settings govern a document: flags over its settings file, over an editor's. A document that is
// no file has the empty path. It is safe for concurrent use.
type Layers struct {
	flags Settings

	mu        sync.Mutex
	editor    Settings
	workspace []string
	files     *lru.Cache[string, reading]
	reloads   int
}

// reading is the settings file that governs a folder. While it has a mistake, sound is the last reading that had none.
type reading struct {
	sound   Settings
	mistake error
	reloads int
}

// NewLayers returns the layers under some flags.
func NewLayers(flags Settings) *Layers {
	files, _ := lru.New[string, reading](rememberedFolders) // It fails only on a size below 1.
	return &Layers{flags: flags, files: files}
}

// SetEditor replaces the editor's settings.
func (l *Layers) SetEditor(editor Settings) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.editor = editor
}

// ChangeWorkspace removes and adds folders of the editor's workspace.
func (l *Layers) ChangeWorkspace(removed, added []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.workspace = append(slices.DeleteFunc(l.workspace, func(folder string) bool { return slices.Contains(removed, folder) }), added...)
}

// Reload has each settings file read again when it is next needed.
func (l *Layers) Reload() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.reloads++
}

// For returns a document's settings. With a mistake in its file, they hold the last sound reading of that file.
func (l *Layers) For(path string) (Settings, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	file := l.file(path)
	return l.flags.Over(file.sound.Over(l.editor)), file.mistake
}

func (l *Layers) file(path string) reading {
	if path == "" {
		return reading{}
	}
	folder := filepath.Dir(path)
	file, known := l.files.Get(folder)
	if !known || file.reloads != l.reloads {
		read, err := nearest(folder)
		if file.mistake, file.reloads = err, l.reloads; err == nil {
			file.sound = read
		}
		l.files.Add(folder, file)
	}
	return file
}

// Excludes applies the settings file's patterns from its folder, and the editor's from the workspace. An editor that
// names no workspace is taken to have started the server in it.
func (l *Layers) Excludes(path string) bool {
	absolute, err := filepath.Abs(path)
	if path == "" || err != nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	file, workspace := l.file(path).sound, l.workspace
	if started, err := os.Getwd(); len(workspace) == 0 && err == nil {
		workspace = []string{started}
	}
	return file.excludes(filepath.Dir(file.File), absolute) || l.editor.excludes(folderOf(absolute, workspace), absolute)
}

// Acceptance adds a term to the settings file that governs a document or, where there is none, to a new one in its workspace.
func (l *Layers) Acceptance(path, term string) (Change, error) {
	governing, err := nearest(filepath.Dir(path))
	if err != nil {
		return Change{}, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return acceptTerm(cmp.Or(governing.File, filepath.Join(folderOf(path, l.workspace), FileName)), term)
}

// folderOf returns the innermost of some folders that holds a file, or else the file's own folder.
func folderOf(path string, folders []string) string {
	found := ""
	for _, folder := range folders {
		if relative, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(relative) && len(folder) > len(found) {
			found = folder
		}
	}
	return cmp.Or(found, filepath.Dir(path))
}
