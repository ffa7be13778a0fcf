package language

import (
	"bytes"
	"compress/gzip"
	"io"
	"sort"
)

// lexicon is a language's real word forms: lower case, in byte order, each followed by a line break.
// It is searched as it lies, because building a set would cost more than all the look-ups.
type lexicon []byte

// HasWord reports whether a form in lower case is a common word of a supported language. A name is not.
func HasWord(code, word string) bool { return lexiconOf(code).has(word) }

var lexiconOf = Lazy(func(code string) lexicon {
	packed, err := gzip.NewReader(bytes.NewReader(File(code, "guard-lexicon.txt.gz")))
	if err != nil {
		panic(err)
	}
	words, err := io.ReadAll(packed)
	if err != nil {
		panic(err)
	}
	return words
})

func (l lexicon) has(word string) bool {
	_, found := sort.Find(len(l), func(at int) int {
		line := l[bytes.LastIndexByte(l[:at], '\n')+1:]
		return bytes.Compare([]byte(word), line[:bytes.IndexByte(line, '\n')])
	})
	return found
}
