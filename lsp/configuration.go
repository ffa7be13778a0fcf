package lsp

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"go.lsp.dev/protocol"

	"plainly/analyzer"
	"plainly/analyzer/settings"
)

const (
	section = "plainly"
	// keptAnalyzers bounds the caches of settings that are no longer in force.
	keptAnalyzers = 16
)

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
	s.editorSettings, s.editorMistake = parsed, mistake
	s.mu.Unlock()
	s.refreshSettings()
}

// refreshSettings checks again each document whose settings have changed.
func (s *server) refreshSettings() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, d := range s.documents {
		if a := s.analyzerFor(d); a != d.current.analyzer || s.excludes(d) != d.current.excluded {
			s.replace(d, d.current.text, d.current.version, a)
		}
	}
}

// excludes applies the settings file's patterns from its folder, and the editor's from the workspace. A client that
// names no workspace is taken to have started the server in it.
func (s *server) excludes(d *document) bool {
	if d.path == "" {
		return false
	}
	folders := s.folders
	if started, err := os.Getwd(); len(folders) == 0 && err == nil {
		folders = []string{started}
	}
	return d.fileSettings.Excludes(d.path) || s.editorSettings.ExcludesIn(folderOf(d.path, folders), d.path)
}

// analyzerFor returns the analyzer of a document's settings. While its settings file has a mistake, the last sound
// reading of that file stays in force.
func (s *server) analyzerFor(d *document) *analyzer.Analyzer {
	if d.path != "" {
		if file, err := settings.Nearest(filepath.Dir(d.path)); err != nil {
			d.settingsMistake = err.Error()
			s.tellAbout(d.settingsMistake, err)
		} else {
			s.tellAbout(d.settingsMistake, nil)
			d.fileSettings, d.settingsMistake = file, ""
		}
	}
	merged := s.Flags.Over(d.fileSettings.Over(s.editorSettings))
	encoded, _ := json.Marshal(merged) // Valid settings always encode.
	key := merged.File + string(encoded)
	if s.analyzers[key] == nil {
		if len(s.analyzers) >= keptAnalyzers+len(s.documents) {
			clear(s.analyzers)
		}
		s.analyzers[key] = analyzer.New(s.Models, merged)
	}
	return s.analyzers[key]
}
