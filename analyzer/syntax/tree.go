package syntax

import "slices"

// clausal are the relations whose dependent is the predicate of a clause of its own.
var clausal = []string{"root", "csubj", "ccomp", "advcl", "acl", "parataxis"}

// Root returns the main predicate of a parsed sentence, or NoHead if it has no tokens.
func (s *Sentence) Root() int {
	return slices.IndexFunc(s.Tokens, func(t Token) bool { return t.Head == NoHead })
}

// Children returns, in order, a token's dependents that have one of the relations, or all if none is named.
func (s *Sentence) Children(head int, relations ...string) []int {
	var children []int
	for i := range s.Tokens {
		if t := &s.Tokens[i]; t.Head == head && (len(relations) == 0 || t.Is(relations...)) {
			children = append(children, i)
		}
	}
	return children
}

// Child returns the first of Children, or false.
func (s *Sentence) Child(head int, relations ...string) (int, bool) {
	if children := s.Children(head, relations...); len(children) > 0 {
		return children[0], true
	}
	return NoHead, false
}

// Under reports whether a token is head or depends on it, however remotely.
func (s *Sentence) Under(i, head int) bool {
	for i != head && i != NoHead {
		i = s.Tokens[i].Head
	}
	return i == head
}

// Phrase returns the run from the first to the last word under a token, with the brackets and quotation marks that
// pair up inside it. The token's own dependents of the relations in without are left out. It reports whether the
// run is whole: whether it holds no other word.
func (s *Sentence) Phrase(head int, without ...string) (phrase Run, whole bool) {
	phrase, members := One(head), 0
	for i := range s.Tokens {
		top := i
		for top != head && top != NoHead && s.Tokens[top].Head != head {
			top = s.Tokens[top].Head
		}
		if i == head || top != NoHead && !s.Tokens[i].Is("punct") && !s.Tokens[top].Is(without...) {
			phrase, members = Run{min(phrase.From, i), max(phrase.To, i+1)}, members+1
		}
	}
	for i := phrase.From; i < phrase.To; i++ {
		if i == head || !s.Tokens[i].Is("punct") {
			members--
		}
	}
	return s.balanced(phrase), members == 0
}

// balanced widens a run over the marks beside it that pair with marks inside it.
func (s *Sentence) balanced(r Run) Run {
	var unopened, unclosed int
	for i := r.From; i < r.To; i++ {
		switch opens, closes := s.pairMark(i); {
		case opens:
			unclosed++
		case closes && unclosed > 0:
			unclosed--
		case closes && s.Tokens[i].Text != ")":
			// A lone ")" is the label of an item.
			unopened++
		case closes && r.From > 0 && s.Tokens[r.From-1].Text == "(":
			unopened++
		}
	}
	for ; unopened > 0 && r.From > 0; unopened-- {
		if opens, _ := s.pairMark(r.From - 1); opens {
			r.From--
		}
	}
	for ; unclosed > 0 && r.To < len(s.Tokens); unclosed-- {
		if _, closes := s.pairMark(r.To); closes {
			r.To++
		}
	}
	return r
}

// pairMark tells which way a bracket or quotation mark faces. That of a quotation mark differs between languages,
// so the space beside it decides.
func (s *Sentence) pairMark(i int) (opens, closes bool) {
	switch t := &s.Tokens[i]; t.Text {
	case "(", "[":
		return true, false
	case ")", "]":
		return false, true
	case `"`, "„", "“", "”", "«", "»", "‘":
		opens = t.Start == 0 || s.Text[t.Start-1] == ' ' || s.Text[t.Start-1] == '('
		return opens, !opens
	}
	return false, false
}

// Gap counts the words between a token and its head.
func (s *Sentence) Gap(i int) int {
	head := s.Tokens[i].Head
	if head == NoHead {
		return 0
	}
	return s.Words(Run{min(i, head) + 1, max(i, head)})
}

// HeadOf returns the word of a run that is highest in the tree, the first among equals.
func (s *Sentence) HeadOf(r Run) int {
	head, least := r.From, len(s.Tokens)
	for i := r.From; i < r.To; i++ {
		if depth := s.depth(i); depth < least && !s.Tokens[i].Is("punct") {
			head, least = i, depth
		}
	}
	return head
}

func (s *Sentence) depth(i int) (depth int) {
	for ; s.Tokens[i].Head != NoHead; i = s.Tokens[i].Head {
		depth++
	}
	return depth
}

// HeadsClause reports whether a token is the predicate of a clause: a main or subordinate one, or one joined to either.
func (s *Sentence) HeadsClause(i int) bool {
	t := &s.Tokens[i]
	return t.Is(clausal...) || t.Is("conj") && s.HeadsClause(t.Head)
}

// ClauseOf returns the predicate of the innermost clause that a token is in.
func (s *Sentence) ClauseOf(i int) int {
	for !s.HeadsClause(i) {
		i = s.Tokens[i].Head
	}
	return i
}

// Sure returns the lowest confidence among the arcs of some tokens.
func (s *Sentence) Sure(tokens ...int) float32 {
	least := float32(1)
	for _, i := range tokens {
		least = min(least, s.Tokens[i].Confidence.Arc())
	}
	return least
}

// SureOfPhrase returns the lowest confidence that each word in a run is under head, and that no other word is.
// It is what a rewrite that moves the run depends on: a mistake inside the phrase does no harm.
func (s *Sentence) SureOfPhrase(head int, r Run) float32 {
	least := s.Tokens[head].Confidence.Arc()
	for _, edge := range []int{r.From - 1, r.From, r.To - 1, r.To} {
		if edge < 0 || edge >= len(s.Tokens) || s.Tokens[edge].Is("punct") {
			continue
		}
		for i := edge; i != head && i != NoHead && !s.Under(head, i); i = s.Tokens[i].Head {
			least = min(least, s.Tokens[i].Confidence.Head)
		}
	}
	return least
}
