package en

import (
	"embed"

	"plainly/analyzer/pattern"
)

// Files holds the rules, messages and word lists, under "data".
//
//go:embed data
var Files embed.FS

// Grammar is the code that the English rules call.
var Grammar = pattern.Grammar{Inflector: Inflector}
