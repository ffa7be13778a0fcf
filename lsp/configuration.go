package lsp

import (
	"encoding/json"
	"fmt"
	"path/filepath"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"plainly/analyzer"
	"plainly/analyzer/settings"
)

const section = "plainly"

// askForSettings asks the client for its section. Nothing waits for the answer, which may never come.
func (s *server) askForSettings() {
	if !s.client.configuration {
		return
	}
	s.background(func() {
		var answers []protocol.LSPAny
		params := &protocol.ConfigurationParams{Items: []protocol.ConfigurationItem{{Section: new(section)}}}
		if _, err := s.conn.Call(s.life, protocol.MethodWorkspaceConfiguration, params, &answers); err == nil && len(answers) > 0 {
			s.setEditorSettings(answers[0])
		}
	})
}

func (s *server) didChangeConfiguration(params *protocol.DidChangeConfigurationParams) (any, error) {
	var sections map[string]json.RawMessage
	if json.Unmarshal(params.Settings, &sections) == nil && sections[section] != nil {
		s.setEditorSettings(sections[section])
	} else {
		s.askForSettings()
	}
	return nil, nil
}

func (s *server) didChangeWatchedFiles([]byte) (any, error) {
	s.refreshSettings()
	return nil, nil
}

// setEditorSettings takes the client's section, bare or under its name. Anything but an object leaves things as they are.
func (s *server) setEditorSettings(raw []byte) {
	var sections map[string]json.RawMessage
	if json.Unmarshal(raw, &sections) != nil || sections == nil {
		return
	}
	if named := sections[section]; named != nil {
		s.setEditorSettings(named)
		return
	}
	parsed, err := settings.FromEditor(sections)
	mistake := ""
	if err != nil {
		err = fmt.Errorf("some of the editor's settings are left out, and the rest apply. %w", err)
		mistake = err.Error()
	}
	s.mu.Lock()
	if mistake != s.editorMistake {
		s.tellAbout(section, nil)
	}
	s.tellAbout(section, err)
	s.editorMistake = mistake
	s.mu.Unlock()
	s.Service.SetEditor(parsed)
	s.refreshSettings()
}

// refreshSettings checks again each document whose settings have changed.
func (s *server) refreshSettings() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.Service.Reload()
	for _, d := range s.documents {
		if a := s.analyzerFor(d); a != d.current.analyzer || s.Service.Excludes(d.path) != d.current.excluded {
			s.replace(d, d.current.text, d.current.version, a)
		}
	}
}

// analyzerFor returns a document's analyzer, and tells of a mistake in its settings file.
func (s *server) analyzerFor(d *document) *analyzer.Analyzer {
	a, err := s.Service.For(d.path)
	if err != nil {
		d.settingsMistake = err.Error()
	}
	s.tellAbout(d.settingsMistake, err)
	return a
}

// folder is one of a workspace. The protocol package's own type refuses a malformed address.
type folder struct{ URI string }

func (s *server) didChangeWorkspaceFolders(raw []byte) (any, error) {
	var params struct {
		Event struct{ Added, Removed []folder }
	}
	if err := json.Unmarshal(raw, &params); err != nil {
		return nil, err
	}
	s.Service.ChangeWorkspace(pathsOf(params.Event.Removed), pathsOf(params.Event.Added))
	s.refreshSettings()
	return nil, nil
}

// pathsOf leaves out an address that is no file, and a missing one, which would parse as the file system's root.
func pathsOf(folders []folder) []string {
	var paths []string
	for _, folder := range folders {
		if parsed, err := uri.Parse(folder.URI); err == nil && parsed.IsFile() && folder.URI != "" {
			paths = append(paths, filepath.Clean(parsed.FsPath()))
		}
	}
	return paths
}
