package prose

import (
	"regexp"
	"strings"

	"github.com/pmezard/go-difflib/difflib"
)

const wordPattern = `[\pL\pN\pM]+(?:['’-][\pL\pN\pM]+)*`

// A token is a word, a line's end or one other character, so that an edit never takes a neighbouring mark with it.
var diffToken = regexp.MustCompile(`(?s)` + wordPattern + `|\r\n|.`)

// Diff returns the word-level edits that turn one text into another. It knows nothing of moves: see Script.
func Diff(before, after string) []Edit {
	old, changed := diffToken.FindAllString(before, -1), diffToken.FindAllString(after, -1)
	var edits []Edit
	offset := 0
	for _, step := range difflib.NewMatcher(old, changed).GetOpCodes() {
		span := Span{Start: offset, End: offset + len(strings.Join(old[step.I1:step.I2], ""))}
		offset = span.End
		if step.Tag == 'e' {
			continue
		}
		text := strings.Join(changed[step.J1:step.J2], "")
		// Changes with only a space between them read as one.
		if last := len(edits) - 1; last >= 0 && before[edits[last].End:span.Start] == " " {
			edits[last].End, edits[last].Text = span.End, edits[last].Text+" "+text
		} else {
			edits = append(edits, Edit{Span: span, Text: text})
		}
	}
	return edits
}
