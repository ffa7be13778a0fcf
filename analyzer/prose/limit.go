package prose

import (
	"errors"
	"fmt"
)

// ErrPastLimit marks input that is refused for its size.
var ErrPastLimit = errors.New("past a limit")

// TooMany returns the error for a file that holds more of something, such as "table cells", than its limit.
func TooMany(things string, limit int) error {
	return fmt.Errorf("%w: the file has more than %d %s; split it into smaller files", ErrPastLimit, limit, things)
}

// MaxPieces is the most pieces in a document, and so in a block.
const MaxPieces = 1_000_000
