package language

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"

	"plainly/analyzer/syntax"
)

// HasWord reports whether a form in lower case is a common word of a supported language. A name is not.
var HasWord = wordList("guard-lexicon.txt.gz")

// IsEveryday reports whether a form in lower case is frequent enough in general text for any reader to know it.
var IsEveryday = wordList("everyday.txt.gz")

func wordList(name string) func(code, word string) bool {
	tables := Lazy(func(code string) syntax.Table {
		var words strings.Builder
		packed, err := gzip.NewReader(bytes.NewReader(File(code, name)))
		if err == nil {
			_, err = io.Copy(&words, packed)
		}
		if err != nil {
			panic(err)
		}
		return syntax.Table(words.String())
	})
	return func(code, word string) bool {
		_, found := tables(code).LookUp(word)
		return found
	}
}
