package prose

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// ErrPastLimit marks input that is refused for its size.
var ErrPastLimit = errors.New("past a limit")

// TooMany returns the error for a file that holds more of something, such as "table cells", than its limit.
func TooMany(things string, limit int) error {
	return fmt.Errorf("%w: the file has more than %d %s; split it into smaller files", ErrPastLimit, limit, things)
}

// MaxPieces is the most pieces in a document, and so in a block.
const MaxPieces = 1_000_000

// SentenceStarts finds where a sentence may start inside a paragraph: after a stop and a space, at anything but a to z.
// It errs high, and is quick enough to hold a limit before the true sentences are known.
type SentenceStarts struct{ afterStop, afterGap bool }

// At takes the paragraph's next byte, and reports whether a sentence may start there.
func (s *SentenceStarts) At(c byte) (starts bool) {
	switch lower := 'a' <= c && c <= 'z'; {
	case c == '.' || c == '!' || c == '?':
		s.afterStop = true
	case c == ' ':
		s.afterStop, s.afterGap = false, s.afterGap || s.afterStop
	case lower || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || s.afterGap && c >= utf8.RuneSelf:
		starts, *s = s.afterGap && !lower, SentenceStarts{}
	}
	return starts
}
