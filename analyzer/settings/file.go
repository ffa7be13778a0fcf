package settings

import (
	_ "embed" // for the template
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"plainly/analyzer/markup"
)

// FileName is the name of a project's settings file.
const FileName = ".plainly.toml"

// Template is the commented file that `plainly init` writes.
//
//go:embed template.toml
var Template string

// nearest reads the settings file nearest above a folder, or in it. Where there is none it returns the defaults.
func nearest(folder string) (Settings, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return Settings{}, err
	}
	for {
		path := filepath.Join(folder, FileName)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return read(path)
		} else if errors.Is(err, fs.ErrPermission) {
			return Settings{}, err
		}
		if filepath.Dir(folder) == folder {
			return Settings{}, nil
		}
		folder = filepath.Dir(folder)
	}
}

func read(path string) (Settings, error) {
	file, err := os.Open(path)
	if err != nil {
		return Settings{}, err
	}
	defer func() { _ = file.Close() }()
	content, err := markup.Decode(file, "")
	if err != nil {
		return Settings{}, fmt.Errorf("%s: cannot read it as text; save it as UTF-8", path)
	}
	return Parse(path, content)
}

// Parse reads a settings file's content. An error names the file, the line and the key.
func Parse(path, content string) (Settings, error) {
	s := Settings{File: path}
	err := toml.NewDecoder(strings.NewReader(content)).DisallowUnknownFields().Decode(&s)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return Settings{}, fmt.Errorf("%s:%d: %s: there is no such setting; docs/settings.md lists them",
			path, line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		problem := strings.TrimPrefix(malformed.Error(), "toml: ")
		if key := malformed.Key(); len(key) > 0 && strings.HasPrefix(problem, "cannot ") {
			problem = strings.Join(key, ".") + ": the value is of the wrong kind; docs/settings.md has examples"
		}
		return Settings{}, fmt.Errorf("%s:%d: %s", path, line, problem)
	}
	if err != nil {
		return Settings{}, fmt.Errorf("%s: %w", path, err)
	}
	if mistake, ok := errors.AsType[*KeyError](s.Validate()); ok {
		return Settings{}, fmt.Errorf("%s:%d: %w", path, lineOf(content, mistake.Key), mistake)
	}
	return s, nil
}

// lineOf returns the line that sets a dotted key, or that starts the inline table which holds it.
func lineOf(content, key string) int {
	var parser unstable.Parser
	parser.Reset([]byte(content))
	line, table := 1, ""
	for parser.NextExpression() {
		expression, name, at := parser.Expression(), "", 0
		for parts := expression.Key(); parts.Next(); {
			name += string(parts.Node().Data) + "."
			at = parser.Shape(parts.Node().Raw).Start.Line
		}
		if expression.Kind == unstable.KeyValue {
			name = table + name
		} else {
			table = name
		}
		if strings.HasPrefix(key+".", name) {
			line = at
		}
	}
	return line
}
