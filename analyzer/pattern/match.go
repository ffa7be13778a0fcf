package pattern

import (
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

// stepLimit ends one attempt, so that no pattern can take more than linear time over a sentence.
const stepLimit = 4000

type captureEvent struct {
	name  string
	at    int
	opens bool
}

// A matcher runs patterns on one sentence, by backtracking.
type matcher struct {
	*syntax.Sentence
	rules  *Rules
	first  int
	events []captureEvent
	steps  int
}

const anywhere = -1

func (r *Rules) matcher(s *syntax.Sentence) *matcher {
	return &matcher{Sentence: s, rules: r, first: s.First()}
}

func (m *matcher) matchAt(p *pattern, start int) (end int, found bool) {
	m.events, m.steps = m.events[:0], 0
	end, found = m.run(p.code, 0, start, anywhere)
	// A negative look-around that ran out of steps has proved nothing.
	return end, found && end > start && m.steps <= stepLimit
}

func (m *matcher) result(e *Entry, start, end int) Match {
	captures := map[string]syntax.Run{targetCapture: {From: start, To: end}}
	var mark syntax.Run
	for _, event := range m.events {
		if event.opens {
			captures[event.name] = syntax.Run{From: event.at, To: event.at}
			continue
		}
		run := syntax.Run{From: captures[event.name].From, To: event.at}
		if captures[event.name] = run; run.Empty() || event.name != markCapture && event.name != phraseCapture {
			continue
		}
		if event.name == phraseCapture {
			run, _ = m.Phrase(run.From)
		}
		if mark.Empty() {
			mark = run
		}
		mark = syntax.Run{From: min(mark.From, run.From), To: max(mark.To, run.To)}
	}
	if mark.Empty() {
		mark = captures[targetCapture]
	}
	return Match{m.rules, e, m.Sentence, captures, captures[targetCapture], mark}
}

// run follows code from pc, at the token at. The match must end at goal, unless that is anywhere.
func (m *matcher) run(code []instruction, pc, at, goal int) (int, bool) {
	if m.steps++; m.steps > stepLimit {
		return 0, false
	}
	kept := len(m.events)
	for ok := true; ok; pc++ {
		if pc == len(code) {
			if goal == anywhere || goal == at {
				return at, true
			}
			break
		}
		switch in := &code[pc]; in.op {
		case opWords:
			if in.least == 1 && in.most == 1 {
				ok = m.accepts(in, at)
				at++
			} else if end, found := m.repeatWords(code, pc, at, goal); found {
				return end, true
			} else {
				ok = false
			}
		case opPhrase:
			if end, found := m.phrases(code, pc, at, goal); found {
				return end, true
			}
			ok = false
		case opSame:
			ok = slices.Contains(m.events, captureEvent{in.name, at, true})
			at++
		case opFork:
			if end, found := m.run(code, pc+1, at, goal); found {
				return end, true
			}
			pc += in.jump - 1
		case opJump:
			pc += in.jump - 1
		case opOpen, opClose:
			m.events = append(m.events, captureEvent{in.name, at, in.op == opOpen})
		default:
			ok = m.holds(in, at) != in.negated
		}
	}
	m.events = m.events[:kept]
	return 0, false
}

func (m *matcher) accepts(in *instruction, at int) bool {
	return at < len(m.Tokens) && in.test.accepts(m.Sentence, at)
}

func (m *matcher) repeatWords(code []instruction, pc, at, goal int) (int, bool) {
	in := &code[pc]
	count := 0
	for ; ; count++ {
		if in.lazy && count >= in.least {
			if end, found := m.run(code, pc+1, at+count, goal); found {
				return end, true
			}
		}
		if count == in.most || !m.accepts(in, at+count) {
			break
		}
	}
	for ; !in.lazy && count >= in.least; count-- {
		if end, found := m.run(code, pc+1, at+count, goal); found {
			return end, true
		}
	}
	return 0, false
}

// phrases tries each whole phrase that starts at a token, the smallest first.
func (m *matcher) phrases(code []instruction, pc, at, goal int) (int, bool) {
	kept := len(m.events)
	for head := at; head != syntax.NoHead && head >= at && head < len(m.Tokens); head = m.Tokens[head].Head {
		if !m.matches(code[pc].look, head) {
			continue
		}
		if phrase, whole := m.Phrase(head); whole && phrase.From == at {
			if end, found := m.run(code, pc+1, phrase.To, goal); found {
				return end, true
			}
		}
		m.events = m.events[:kept]
	}
	return 0, false
}

func (m *matcher) matches(p *pattern, at int) bool {
	_, found := m.run(p.code, 0, at, anywhere)
	return found
}

// holds tests an instruction that takes no token. One that looks along the tree starts from the token just taken.
func (m *matcher) holds(in *instruction, at int) bool {
	switch last := at - 1; in.op {
	case opStart:
		return at == m.first
	case opEnd:
		return at == len(m.Tokens) || at == len(m.Tokens)-1 && strings.Contains(".!?", m.Tokens[at].Text)
	case opAhead:
		return m.matches(in.look, at)
	case opHead:
		return last >= 0 && m.Tokens[last].Head != syntax.NoHead && m.matches(in.look, m.Tokens[last].Head)
	case opDependent, opDescendant:
		for i := 0; i < len(m.Tokens) && last >= 0; i++ {
			if (m.Tokens[i].Head == last || in.op == opDescendant && i != last && m.Under(i, last)) && m.matches(in.look, i) {
				return true
			}
		}
		return false
	}
	for start := at - in.look.least; start >= max(0, at-in.look.most); start-- {
		if _, found := m.run(in.look.code, 0, start, at); found {
			return true
		}
	}
	return false
}

// Count returns how often a macro, such as "$formal", matches in a sentence without overlapping.
func (r *Rules) Count(s *syntax.Sentence, macro string) int {
	m, p, count := r.matcher(s), r.macros[macro], 0
	for at := 0; at < len(s.Tokens); at++ {
		if end, found := m.matchAt(&p, at); found {
			count, at = count+1, end-1
		}
	}
	return count
}
