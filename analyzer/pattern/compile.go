package pattern

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

type operation uint8

const (
	opWords operation = iota // least to most tokens that pass test
	opFork                   // go on, or else jump
	opJump
	opOpen
	opClose
	opStart
	opEnd
	opAhead
	opBehind
	opDependent
	opDescendant
	opHead
	opPhrase // a whole phrase whose head matches look
	opSame   // the token of an earlier capture
)

type instruction struct {
	op            operation
	lazy, negated bool
	least, most   int
	jump          int // relative, so that code can be joined by appending
	test          *wordTest
	name          string
	look          *pattern
}

// A pattern is code for the matcher, with the bounds of its length in tokens.
type pattern struct {
	code        []instruction
	least, most int
	anchor      anchor
	// parsed is set where it tests what only a parse can tell.
	parsed bool
}

// The names of the captures that have a meaning of their own.
const (
	targetCapture = "["
	markCapture   = "mark"
	phraseCapture = "phrase"
	lemmaCapture  = "~"
)

// The bounds of the open-ended repeats "+" and "...".
const (
	mostRepeats = 12
	longestGap  = 150
)

func (p *pattern) then(next pattern) {
	if shifted := next.anchor.shift(p.least, p.most); shifted.betterThan(p.anchor) {
		p.anchor = shifted
	}
	p.code = append(p.code, next.code...)
	p.least += next.least
	p.most += next.most
	p.parsed = p.parsed || next.parsed
}

func joined(parts ...pattern) pattern {
	if len(parts) == 1 {
		return parts[0]
	}
	size := 0
	for _, part := range parts {
		size += len(part.code)
	}
	whole := pattern{code: make([]instruction, 0, size)}
	for _, part := range parts {
		whole.then(part)
	}
	return whole
}

func single(i instruction) pattern { return pattern{code: []instruction{i}} }

func either(a, b pattern) pattern {
	code := slices.Concat(
		[]instruction{{op: opFork, jump: len(a.code) + 2}}, a.code,
		[]instruction{{op: opJump, jump: len(b.code) + 1}}, b.code)
	return pattern{code, min(a.least, b.least), max(a.most, b.most), a.anchor.or(b.anchor), a.parsed || b.parsed}
}

func captured(name string, body pattern) pattern {
	if name != "" {
		body.code = slices.Concat([]instruction{{op: opOpen, name: name}}, body.code, []instruction{{op: opClose, name: name}})
	}
	return body
}

type repeat struct {
	least, most int
	lazy        bool
}

var once = repeat{1, 1, false}

func (r repeat) of(body pattern) pattern {
	if r == once {
		return body
	}
	var optional pattern
	for range r.most - r.least {
		more := joined(body, optional)
		if r.lazy {
			optional = either(pattern{}, more)
		} else {
			optional = either(more, pattern{})
		}
	}
	return joined(append(slices.Repeat([]pattern{body}, r.least), optional)...)
}

var boundsSuffix = regexp.MustCompile(`\{(\d+),(\d+)\}(\??)$`)

func cutRepeat(element string) (string, repeat) {
	last := len(element) - 1
	if last < 1 || element[last-1] == '\\' || strings.IndexByte("?+}", element[last]) < 0 {
		return element, once
	}
	if bounds := boundsSuffix.FindStringSubmatch(element[max(0, strings.LastIndexByte(element, '{')):]); bounds != nil {
		least, _ := strconv.Atoi(bounds[1])
		most, _ := strconv.Atoi(bounds[2])
		return strings.TrimSuffix(element, bounds[0]), repeat{least, most, bounds[3] != ""}
	}
	if element[last] == '+' {
		return element[:last], repeat{1, mostRepeats, false}
	}
	return element[:last], repeat{0, 1, false}
}

func cutName(element string) (name, rest string) {
	name, rest, _ = strings.Cut(element, ":")
	if name == "" || rest == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		return "", element
	}
	return name, rest
}

// patternParser reads the elements of one pattern, which spaces separate.
type patternParser struct {
	rules    *Rules
	elements []string
}

func (r *Rules) compile(source string) (pattern, error) {
	parser := patternParser{r, strings.Fields(source)}
	p, closer, err := parser.alternatives()
	if err == nil && closer != "" {
		err = fmt.Errorf("%q closes nothing", closer)
	}
	return p, err
}

// alternatives reads up to a closing bracket, which it returns, or to the end.
func (p *patternParser) alternatives() (pattern, string, error) {
	// The parts are gathered first, so that their code is copied once.
	parts := make([]pattern, 0, 16)
	for len(p.elements) > 0 {
		element := p.elements[0]
		p.elements = p.elements[1:]
		if element[0] == ')' || element == "]" {
			return joined(parts...), element, nil
		}
		if element == "|" {
			other, closer, err := p.alternatives()
			return either(joined(parts...), other), closer, err
		}
		next, err := p.element(element)
		if err != nil {
			return pattern{}, "", err
		}
		parts = append(parts, next)
	}
	return joined(parts...), "", nil
}

func (p *patternParser) element(element string) (pattern, error) {
	if known, found := p.rules.elements[element]; found {
		return known, nil
	}
	name, rest := cutName(element)
	switch rest {
	case "(", "[", "=(", "!(", "<=(", "<!(", ">(", "!>(", ">>(", "!>>(", "^(", "!^(", "*(":
		group, err := p.group(rest)
		return captured(name, group), err
	}
	if name == "" && rest[0] == '~' {
		name = lemmaCapture
	}
	body, err := p.rules.simpleElement(rest)
	p.rules.elements[element] = captured(name, body)
	return p.rules.elements[element], err
}

func (p *patternParser) group(opener string) (pattern, error) {
	body, closer, err := p.alternatives()
	if err != nil {
		return body, err
	}
	closer, times := cutRepeat(closer)
	switch {
	case opener == "[" && closer == "]":
		return captured(targetCapture, body), nil
	case opener == "[" || closer != ")":
		return body, fmt.Errorf("%q is not closed", opener)
	case opener == "(":
		return times.of(body), nil
	}
	op := looks[strings.Trim(opener, "!=(")]
	if times != once {
		return body, fmt.Errorf("%q cannot repeat: put it in a group", opener)
	}
	alongTree := func(op operation) bool { return op >= opDependent && op <= opHead }
	if op >= opDependent && len(body.code) > 0 && alongTree(body.code[0].op) {
		return body, fmt.Errorf("%q needs a token before the next look along the tree, such as _", opener)
	}
	look := single(instruction{op: op, look: &body, negated: strings.Contains(opener, "!")})
	if look.parsed = body.parsed || op >= opDependent; op == opPhrase {
		look.least, look.most = 1, longestGap
	}
	return look, nil
}

var looks = map[string]operation{"": opAhead, "<": opBehind, ">": opDependent, ">>": opDescendant, "^": opHead, "*": opPhrase}

func (r *Rules) simpleElement(element string) (pattern, error) {
	switch element {
	case "^":
		return single(instruction{op: opStart}), nil
	case "$":
		return single(instruction{op: opEnd}), nil
	case "...":
		return pattern{code: []instruction{{test: &wordTest{}, most: longestGap, lazy: true}}, most: longestGap}, nil
	}
	if name, found := strings.CutPrefix(element, "=="); found {
		return pattern{code: []instruction{{op: opSame, name: name}}, least: 1, most: 1}, nil
	}
	element, times := cutRepeat(element)
	if times.least > times.most {
		return pattern{}, errors.New("a repeat's bounds are the wrong way round")
	}
	if element[0] == '$' {
		macro, found := r.macros[element]
		if !found {
			return macro, fmt.Errorf("the macro %s is not defined above", element)
		}
		return times.of(macro), nil
	}
	test, err := r.newWordTest(element)
	if err != nil {
		return pattern{}, err
	}
	words := single(instruction{test: test, least: times.least, most: times.most, lazy: times.lazy})
	words.least, words.most, words.parsed = times.least, times.most, test.parsed()
	if times.least > 0 {
		words.anchor = anchorOf(test)
	}
	return words, nil
}
