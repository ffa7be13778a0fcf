package hint

import (
	"slices"
	"strings"

	"plainly/analyzer/prose"
)

const (
	fewestItems = 3
	// A list of single words is easy to read in a line until it has this many.
	fewestCommaItems  = 5
	longestCommaItem  = 6
	shortestListWords = 16
)

// inlineList finds a list that would be easier to read with an item on each line.
func (s *sentence) inlineList() []Hint {
	if countWords(s.tokens) < shortestListWords {
		return nil
	}
	depths := s.bracketDepths()
	starts, certain := s.labelledItems(depths)
	if starts == nil {
		starts, certain = s.itemsAfterColon(depths)
	}
	end := len(s.tokens)
	if starts == nil {
		starts, end = s.commaSeries(depths)
	}
	if starts == nil || s.isVerbatim(run{starts[0], end}) {
		return nil
	}
	h := s.newHint(inlineList, s.span(run{starts[0], end}))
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
		for i := s.first + 1; i+2 < len(s.tokens) && len(found) < len(series); i++ {
			if s.tokens[i].lower != series[len(found)] || s.tokens[i+1].text != ")" {
				continue
			}
			start := i
			if s.tokens[i-1].text == "(" {
				start--
			}
			// In "points (a), (b) and (c)" and "section 3(a)" the labels are references.
			next := s.tokens[i+2]
			item := (next.word || closingQuotes[next.text] != "") && !s.rules.is("@list-joiner", next.lower)
			if item && start > s.first && depths[start] == 0 && s.text[s.tokens[start].Start-1] == ' ' &&
				!s.tokens[start-1].number() && !s.rules.is("@reference", s.tokens[start-1].lower) {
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
	last := s.tokens[starts[len(starts)-1] : len(s.tokens)-1]
	goesOn := slices.ContainsFunc(last, func(t token) bool { return t.text == "," || t.text == ";" })
	leadIn := s.tokens[s.first:starts[0]]
	return starts, !goesOn && (leadIn[len(leadIn)-1].text == ":" || len(leadIn) >= fewestItems && !s.awaitsMainClause(leadIn))
}

// awaitsMainClause reports whether a lead-in opens with a condition, so that the main clause may follow the list.
func (s *sentence) awaitsMainClause(leadIn []token) bool {
	return s.rules.is("@subordinator", leadIn[0].lower) && !slices.ContainsFunc(leadIn, func(t token) bool { return t.text == "," })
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
		end := len(s.tokens)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		if countWords(s.tokens[start:end]) > longestCommaItem || s.rules.is("@subordinator", s.tokens[start].lower) {
			return nil, false
		}
	}
	return s.splitLastItem(starts)
}

// splitLastItem parts "c and d" in "a, b, c and d". The items are certain if no other conjunction competes.
func (s *sentence) splitLastItem(starts []int) ([]int, bool) {
	var joiners []int
	for i := starts[0]; i < len(s.tokens)-1; i++ {
		if s.rules.is("@list-joiner", s.tokens[i].lower) {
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
	return append(starts, joiners[0]+1), countWords(s.tokens[joiners[0]+1:]) <= countWords(s.tokens[last:joiners[0]])+1
}

func (s *sentence) marks(mark string, from int, depths []int) []int {
	var found []int
	for i := from; i < len(s.tokens)-2; i++ {
		if t := s.tokens[i]; t.text == mark && depths[i] == 0 && !slices.ContainsFunc(s.verbatim, t.Overlaps) {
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
		if s.rules.is("@list-joiner", s.tokens[start].lower) {
			start++
		}
		starts = append(starts, start)
	}
	return starts
}

// commaSeries finds many short items in a row. Where the first begins and the last ends is only a guess.
func (s *sentence) commaSeries(depths []int) (starts []int, end int) {
	commas := s.marks(",", 0, depths)
	isItem := func(i int) bool {
		first := s.tokens[commas[i]+1]
		return commas[i+1]-commas[i] <= longestCommaItem-1 && first.word && !first.number() && !s.rules.is("@subordinator", first.lower)
	}
	for from := 0; from < len(commas); from++ {
		to := from
		for to+1 < len(commas) && isItem(to) {
			to++
		}
		if to-from+1 >= fewestCommaItems && commas[from] > 0 {
			starts = s.itemStarts(commas[from]-1, commas[from:to+1])
			return starts, starts[len(starts)-1] + 1
		}
		from = to
	}
	return nil, 0
}

func (s *sentence) verticalList(starts []int) prose.Script {
	edits := make([]prose.Edit, len(starts))
	for i, start := range starts {
		before := s.tokens[start-1]
		edits[i] = prose.Edit{Span: prose.Span{Start: before.End, End: s.tokens[start].Start}, Text: "\n- "}
		if i == 0 && before.text != ":" {
			edits[i].Text = ":\n- "
			if before.text == "," {
				edits[i].Start = before.Start
			}
		}
		if i > 0 && start <= starts[i-1] {
			return prose.Script{}
		}
	}
	return s.permitted(prose.Keep(s.text).Edit(edits...))
}
