package rewrite

import "plainly/analyzer/prose"

// Part is a stretch of a word diff.
type Part struct {
	// Change is "kept", "removed" or "added".
	Change string `json:"change"`
	Text   string `json:"text"`
}

// Parts lays a diff out for display: the kept and removed parts spell before, the kept and added ones after.
func Parts(before, after string) []Part { return PartsOf(before, prose.Diff(before, after)) }

// PartsOf is Parts for edits that are known already.
func PartsOf(before string, edits []prose.Edit) []Part {
	parts, done := []Part{}, 0
	add := func(change, text string) {
		if text != "" {
			parts = append(parts, Part{change, text})
		}
	}
	for _, edit := range edits {
		add("kept", before[done:edit.Start])
		add("removed", edit.Of(before))
		add("added", edit.Text)
		done = edit.End
	}
	add("kept", before[done:])
	return parts
}
