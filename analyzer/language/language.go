// Package language lists the languages, and tells which one a text is in. All that one language knows is in its folder.
package language

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"plainly/analyzer/language/en"
	"plainly/analyzer/language/hu"
	"plainly/analyzer/language/lt"
	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

var folders = map[string]struct {
	files   fs.FS
	grammar pattern.Grammar
}{
	"en": {en.Files, en.Grammar},
	"hu": {hu.Files, hu.Grammar},
	"lt": {lt.Files, lt.Grammar},
}

// Codes lists the languages.
var Codes = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(folders)) })

// Supported reports whether a language has a folder.
func Supported(code string) bool { return slices.Contains(Codes(), code) }

// Grammar returns the code that a language's rules call.
func Grammar(code string) pattern.Grammar { return folders[code].grammar }

// Inflector returns a language's inflector.
func Inflector(code string) syntax.Inflector { return Grammar(code).Inflector }

var orthographies = Lazy(func(code string) *syntax.Orthography {
	o := Decode[syntax.Orthography](code, "orthography.toml")
	o.IsWord = func(word string) bool { return HasWord(code, word) }
	return o
})

func orthography(code string) *syntax.Orthography {
	if Supported(code) {
		return orthographies(code)
	}
	return syntax.CommonOrthography
}

// Sentences returns the sentences of one block of prose. An unsupported language gets the rules that need no word lists.
func Sentences(text, code string) []prose.Span { return orthography(code).Sentences(text) }

// Read returns one sentence with its tokens, not yet parsed.
func Read(text, code string) *syntax.Sentence {
	return &syntax.Sentence{Text: text, Language: code, Tokens: syntax.Tokenize(text, orthography(code).Clitics)}
}

// File returns one of a language's data files. The data is embedded, so a missing file is a fault of the build.
func File(code, name string) []byte {
	content, err := fs.ReadFile(folders[code].files, "data/"+name)
	if err != nil {
		panic(err)
	}
	return content
}

// Decode reads one of a language's TOML files.
func Decode[T any](code, name string) *T {
	var value T
	if err := toml.NewDecoder(bytes.NewReader(File(code, name))).DisallowUnknownFields().Decode(&value); err != nil {
		panic(fmt.Errorf("%s/%s: %w", code, name, err))
	}
	return &value
}

// Lazy builds a value once for each language, at first use, so that start-up pays only for the languages met.
func Lazy[T any](build func(code string) T) func(code string) T {
	values := map[string]func() T{}
	for _, code := range Codes() {
		values[code] = sync.OnceValue(func() T { return build(code) })
	}
	return func(code string) T { return values[code]() }
}
