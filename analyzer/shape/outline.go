package shape

import (
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// Line is a stretch of one clause. A clause that another interrupts has a line before and after it.
type Line struct {
	// Depth is 0 for a main clause.
	Depth int
	Span  prose.Span
}

// Outline cuts the whole sentence into lines, in its own order. A sentence of one clause has none.
func (sh *Shape) Outline() []Line {
	s := sh.s
	owners, depths := parts(s)
	var lines []Line
	from, owner := 0, syntax.NoHead
	cut := func(to int) {
		lines, from = append(lines, Line{depths[owner], s.Span(syntax.Run{From: from, To: to})}), to
	}
	for i := s.First(); i < len(s.Tokens); i++ {
		if !s.Tokens[i].Word {
			continue
		}
		if owner != syntax.NoHead && owners[i] != owner {
			// A mark that opens the next words, such as a bracket, goes with them.
			start := i
			for start > from && !s.Tokens[start-1].Word && s.Tokens[start-1].End == s.Tokens[start].Start {
				start--
			}
			// A lone conjunction or article is no line of its own.
			if lone := s.Words(syntax.Run{From: from, To: start}) == 1 && s.Tokens[from].Is("mark", "cc", "det", "case"); start > from && !lone {
				cut(start)
			}
		}
		owner = owners[i]
	}
	if lines == nil {
		return nil
	}
	cut(len(s.Tokens))
	return lines
}
