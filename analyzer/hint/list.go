package hint

import (
	"slices"
	"strings"

	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

const (
	fewestItems       = 3
	longestCommaItem  = 6
	shortestListWords = 16
	sureOfItem        = 0.5
)

// inlineList finds a list whose labels or colon show its items. The rule files find the others, in the tree.
func (s *sentence) inlineList() []Hint {
	if syntax.CountWords(s.Tokens) < shortestListWords {
		return nil
	}
	depths := s.bracketDepths()
	starts, certain := s.labelledItems(depths)
	if starts == nil {
		starts, certain = s.itemsAfterColon(depths)
	}
	end := len(s.Tokens)
	if starts == nil || s.isVerbatim(syntax.Run{From: starts[0], To: end}) {
		return nil
	}
	h := s.newHint(inlineList, s.Span(syntax.Run{From: starts[0], To: end}))
	h.count = len(starts)
	if certain {
		h.Fix = s.verticalList(starts)
	}
	return []Hint{h}
}

var labelSeries = [][]string{
	strings.Split("abcdefghijklmnopqrstuvwxyz", ""),
	strings.Fields("i ii iii iv v vi vii viii ix x xi xii"),
	strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"),
}

// labelledItems finds the first tokens of items labelled "(a)", "a)", "(i)" or "(1)".
func (s *sentence) labelledItems(depths []int) (starts []int, certain bool) {
	for _, series := range labelSeries {
		var found []int
		for i := s.first + 1; i+2 < len(s.Tokens) && len(found) < len(series); i++ {
			if s.Tokens[i].Lower != series[len(found)] || s.Tokens[i+1].Text != ")" {
				continue
			}
			start := i
			if s.Tokens[i-1].Text == "(" {
				start--
			}
			// In "points (a), (b) and (c)" and "section 3(a)" the labels are references.
			next := s.Tokens[i+2]
			item := (next.Word || closingQuotes[next.Text] != "") && !s.rules.Is("@list-joiner", next.Lower)
			if item && start > s.first && depths[start] == 0 && s.Text[s.Tokens[start].Start-1] == ' ' &&
				!s.Tokens[start-1].Number() && !s.rules.Is("@reference", s.Tokens[start-1].Lower) {
				found = append(found, start)
			}
		}
		if len(found) >= fewestItems && (starts == nil || found[0] < starts[0]) {
			starts = found
		}
	}
	if starts == nil {
		return nil, false
	}
	// After the last item the sentence may go on with words that belong to all of them.
	last := s.Tokens[starts[len(starts)-1] : len(s.Tokens)-1]
	goesOn := slices.ContainsFunc(last, func(t syntax.Token) bool { return t.Text == "," || t.Text == ";" })
	leadIn := s.Tokens[s.first:starts[0]]
	return starts, !goesOn && (leadIn[len(leadIn)-1].Text == ":" || len(leadIn) >= fewestItems && !s.awaitsMainClause(leadIn))
}

// awaitsMainClause reports whether a lead-in opens with a condition, so that the main clause may follow the list.
func (s *sentence) awaitsMainClause(leadIn []syntax.Token) bool {
	return s.rules.Is("@subordinator", leadIn[0].Lower) && !slices.ContainsFunc(leadIn, func(t syntax.Token) bool { return t.Text == "," })
}

// itemsAfterColon finds items that run from a colon to the end, between semicolons or else commas.
func (s *sentence) itemsAfterColon(depths []int) (starts []int, certain bool) {
	colons := s.marks(":", 0, depths)
	if len(colons) != 1 || colons[0] < s.first+2 {
		return nil, false
	}
	first := colons[0] + 1
	if semicolons := s.marks(";", first, depths); len(semicolons) >= fewestItems-1 {
		return s.itemStarts(first, semicolons), true
	} else if len(semicolons) > 0 {
		return nil, false
	}
	commas := s.marks(",", first, depths)
	if len(commas) < fewestItems {
		return nil, false
	}
	starts = s.itemStarts(first, commas)
	for i, start := range starts {
		end := len(s.Tokens)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		if syntax.CountWords(s.Tokens[start:end]) > longestCommaItem || s.rules.Is("@subordinator", s.Tokens[start].Lower) {
			return nil, false
		}
	}
	starts, certain = s.splitLastItem(starts)
	if !s.Parsed {
		return starts, false
	}
	sure, joined := s.joinedItems(starts)
	if !joined {
		return nil, false
	}
	return starts, certain && sure >= sureOfItem
}

// joinedItems reports whether the tree makes each item one phrase, joined to an earlier one, and how sure it is of that.
// A comma may also set off words that describe the item before it.
func (s *sentence) joinedItems(starts []int) (sure float32, joined bool) {
	sure = 1
	var heads []int
	for n, start := range starts {
		item := syntax.Run{From: start, To: len(s.Tokens)}
		if n+1 < len(starts) {
			item.To = starts[n+1]
		}
		if item.Empty() {
			return 0, false
		}
		head := s.HeadOf(item)
		for i := item.From; i < item.To; i++ {
			if t := &s.Tokens[i]; t.Word && !t.Is("cc") && !s.Under(i, head) {
				return 0, false
			}
		}
		if t := &s.Tokens[head]; n > 0 {
			if !t.Is("conj") || !slices.Contains(heads, t.Head) {
				return 0, false
			}
			sure = min(sure, s.Sure(head))
		}
		heads = append(heads, head)
	}
	return sure, true
}

// splitLastItem parts "c and d" in "a, b, c and d". The items are certain if no other conjunction competes.
func (s *sentence) splitLastItem(starts []int) ([]int, bool) {
	var joiners []int
	for i := starts[0]; i < len(s.Tokens)-1; i++ {
		if s.rules.Is("@list-joiner", s.Tokens[i].Lower) {
			joiners = append(joiners, i)
		}
	}
	last := starts[len(starts)-1]
	switch {
	case len(joiners) != 1 || joiners[0] < last-1:
		return starts, len(joiners) == 0
	case joiners[0] == last-1:
		return starts, true
	}
	// In "c and d forms" the last word may belong to both.
	return append(starts, joiners[0]+1), syntax.CountWords(s.Tokens[joiners[0]+1:]) <= syntax.CountWords(s.Tokens[last:joiners[0]])+1
}

func (s *sentence) marks(mark string, from int, depths []int) []int {
	var found []int
	for i := from; i < len(s.Tokens)-2; i++ {
		if t := s.Tokens[i]; t.Text == mark && depths[i] == 0 && !slices.ContainsFunc(s.verbatim, t.Overlaps) {
			found = append(found, i)
		}
	}
	return found
}

// itemStarts leaves a conjunction at the end of the item before it.
func (s *sentence) itemStarts(first int, separators []int) []int {
	starts := []int{first}
	for _, separator := range separators {
		start := separator + 1
		if s.rules.Is("@list-joiner", s.Tokens[start].Lower) {
			start++
		}
		starts = append(starts, start)
	}
	return starts
}

func (s *sentence) verticalList(starts []int) prose.Script {
	edits := make([]prose.Edit, len(starts))
	for i, start := range starts {
		before := s.Tokens[start-1]
		edits[i] = prose.Edit{Span: prose.Span{Start: before.End, End: s.Tokens[start].Start}, Text: "\n- "}
		if i == 0 && before.Text != ":" {
			edits[i].Text = ":\n- "
			if before.Text == "," {
				edits[i].Start = before.Start
			}
		}
		if i > 0 && start <= starts[i-1] {
			return prose.Script{}
		}
	}
	return s.permitted(prose.Keep(s.Text).Edit(edits...))
}
