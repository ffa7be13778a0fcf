// Package prose holds normalised text and its map back to the source.
package prose

import "strings"

// Span is a range of bytes; End is exclusive.
type Span struct{ Start, End int }

// Of returns the part of text that the span covers.
func (s Span) Of(text string) string { return text[s.Start:s.End] }

// Shift moves the span by a number of bytes.
func (s Span) Shift(by int) Span { return Span{s.Start + by, s.End + by} }

// Contains reports whether another span lies within this one.
func (s Span) Contains(other Span) bool { return s.Start <= other.Start && other.End <= s.End }

// Overlaps reports whether the spans share a byte, or one is a point strictly inside the other.
func (s Span) Overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// Touches reports whether the spans overlap or meet at an end.
func (s Span) Touches(other Span) bool { return s.Start <= other.End && other.Start <= s.End }

// Edit replaces a span with new text.
type Edit struct {
	Span
	Text string
}

// Apply returns text after the edits, which are in order and do not overlap.
func Apply(text string, edits []Edit) string {
	var out strings.Builder
	done := 0
	for _, edit := range edits {
		out.WriteString(text[done:edit.Start])
		out.WriteString(edit.Text)
		done = edit.End
	}
	out.WriteString(text[done:])
	return out.String()
}
