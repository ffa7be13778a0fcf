package guard

import (
	"fmt"
	"slices"

	"golang.org/x/text/unicode/norm"

	"plainly/analyzer/language"
	"plainly/analyzer/prose"
)

// The work on two texts grows faster than their length, so long ones are compared in parts. Sizes are in tokens.
const (
	longestWholeCheck = 250
	longestWholeFacts = 2_000
	longestPart       = 600
)

// longestPassage is the most bytes in either text of a checked pair.
const longestPassage = 1 << 20

var errTooLarge = fmt.Errorf("%w: a text is larger than %d MiB; compare shorter passages", prose.ErrPastLimit, longestPassage>>20)

// errEndless refuses a pair that cannot be cut into parts short enough to check.
var errEndless = fmt.Errorf("%w: the texts run for more than %d words and marks without a sentence end in common; compare shorter passages",
	prose.ErrPastLimit, longestPart)

// CheckPassage is Check for texts that may be long, which it cuts where both end a sentence. Its errors are prose.ErrPastLimit.
func CheckPassage(source, candidate, code string) ([]Difference, error) {
	if max(len(source), len(candidate)) > longestPassage {
		return nil, errTooLarge
	}
	all, whole := parts(source, candidate, code, longestWholeCheck, false)
	if !whole {
		return nil, errEndless
	}
	var lists [][]Difference
	for _, p := range all {
		lists = append(lists, Check(p[0], p[1], code, nil))
	}
	return distinct(lists...), nil
}

// A passage is what is left to cut of a text.
type passage struct {
	text   string
	tokens []prose.Span
	// spellings numbers the tokens, alike in both texts, and ends marks those that end a sentence.
	spellings []int
	ends      []bool
	done      int
}

func newPassage(text, code string, numbers map[string]int) *passage {
	p := &passage{text: norm.NFC.String(text)}
	sentences := language.Sentences(p.text, code)
	for t := range scanned(p.text) {
		if numbers[t.lower] == 0 {
			numbers[t.lower] = len(numbers) + 1
		}
		for len(sentences) > 0 && sentences[0].End < t.End {
			sentences = sentences[1:]
		}
		p.tokens, p.spellings = append(p.tokens, t.Span), append(p.spellings, numbers[t.lower])
		p.ends = append(p.ends, len(sentences) > 0 && sentences[0].End == t.End)
	}
	return p
}

// take cuts off the text of a number of tokens.
func (p *passage) take(count int) string {
	start := p.done
	if count > 0 {
		p.done = p.tokens[count-1].End
	}
	p.tokens, p.spellings, p.ends = p.tokens[count:], p.spellings[count:], p.ends[count:]
	return p.text[start:p.done]
}

// parts cuts two texts, if either has more tokens than whole, into pairs that belong together. Where they have no
// sentence end in common for too long, it cuts within a sentence if anywhere is set, and else fails.
func parts(source, revised, code string, whole int, anywhere bool) (all [][2]string, ok bool) {
	if max(len(source), len(revised)) <= whole {
		return [][2]string{{source, revised}}, true
	}
	numbers := map[string]int{}
	a, b := newPassage(source, code, numbers), newPassage(revised, code, numbers)
	if max(len(a.tokens), len(b.tokens)) <= whole {
		return [][2]string{{source, revised}}, true
	}
	for len(a.tokens)+len(b.tokens) > 0 {
		ends, within := cuts(a, b)
		switch {
		case ends != nil:
		case anywhere:
			ends = []place{within}
		default:
			return nil, false
		}
		var done place
		for _, cut := range ends {
			all, done = append(all, [2]string{a.take(cut.a - done.a), b.take(cut.b - done.b)}), cut
		}
	}
	return all, true
}

// A place is a number of tokens of each text.
type place struct{ a, b int }

// cuts aligns the starts of two texts. It returns the places where both end a sentence, and the best other place:
// the middle of their longest common run.
func cuts(a, b *passage) (ends []place, within place) {
	size := place{min(len(a.tokens), longestPart), min(len(b.tokens), longestPart)}
	last := size == place{len(a.tokens), len(b.tokens)}
	within = size
	var previous place
	run, longest := 0, 0
	for _, at := range common(a.spellings[:size.a], b.spellings[:size.b]) {
		if run++; at != (place{previous.a + 1, previous.b + 1}) {
			run = 1
		}
		previous = at
		if middle := (place{at.a - run/2, at.b - run/2}); run > longest && max(middle.a, middle.b) > longestPart/4 {
			within, longest = middle, run
		}
		// Near the far edge the alignment cannot see what follows, so it is trusted only for want of another cut.
		if a.ends[at.a-1] && b.ends[at.b-1] && (last || ends == nil || max(at.a, at.b) <= longestPart*3/4) {
			ends = append(ends, at)
		}
	}
	if last || size.a == 0 || size.b == 0 {
		// The last sentences stay with what one text adds after them, as the halves of a split do.
		ends = slices.DeleteFunc(ends, func(at place) bool { return at.a == size.a || at.b == size.b })
		return append(ends, size), size
	}
	return ends, within
}

// common returns the place after each token of the longest common subsequence. A rare token counts for more,
// because it alone tells apart clauses that are worded alike.
func common(a, b []int) []place {
	const rarest = 64
	counts := map[int]uint16{}
	for _, spelling := range a {
		counts[spelling]++
	}
	width := len(b) + 1
	lengths := make([]uint16, (len(a)+1)*width)
	for i := len(a) - 1; i >= 0; i-- {
		row, below, weight := lengths[i*width:], lengths[(i+1)*width:], 1+rarest/counts[a[i]]
		for j := len(b) - 1; j >= 0; j-- {
			if row[j] = max(row[j+1], below[j]); a[i] == b[j] {
				row[j] = below[j+1] + weight
			}
		}
	}
	var places []place
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch below, beside := lengths[(i+1)*width+j], lengths[i*width+j+1]; {
		case a[i] == b[j]:
			i, j = i+1, j+1
			places = append(places, place{i, j})
		case below > beside || below == beside && i <= j:
			i++
		default:
			j++
		}
	}
	return places
}
