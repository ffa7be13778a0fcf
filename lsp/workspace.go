package lsp

import (
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// pathOf returns "" for an address that is no file.
func pathOf(address uri.URI) string {
	if parsed, err := uri.Parse(string(address)); err == nil && parsed.IsFile() {
		return filepath.Clean(parsed.FsPath())
	}
	return ""
}

func (s *server) didChangeWorkspaceFolders(params *protocol.DidChangeWorkspaceFoldersParams) (any, error) {
	s.mu.Lock()
	for _, removed := range params.Event.Removed {
		s.folders = slices.DeleteFunc(s.folders, func(folder string) bool { return folder == pathOf(removed.URI) })
	}
	for _, added := range params.Event.Added {
		s.folders = append(s.folders, pathOf(added.URI))
	}
	s.mu.Unlock()
	s.refreshSettings()
	return nil, nil
}

// folderOf returns the innermost of some folders that holds a file, or else the file's own folder.
func folderOf(path string, folders []string) string {
	found := ""
	for _, folder := range folders {
		if relative, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(relative) && len(folder) > len(found) {
			found = folder
		}
	}
	if found == "" {
		return filepath.Dir(path)
	}
	return found
}
