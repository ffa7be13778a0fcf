// Package en is a stand-in.
package en

import "plainly/analyzer/syntax"

type stub struct{}

func (stub) Inflect(string, syntax.Features) (string, bool) { return "", false }
func (stub) Forms(l string) []string                        { return []string{l, l + "s"} }
func (stub) VerbOf(string) (string, bool)                   { return "", false }
func (stub) Knows(string, string) bool                      { return false }

// Inflector is a stand-in.
var Inflector syntax.Inflector = stub{}
