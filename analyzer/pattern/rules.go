package pattern

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// Entry is one line of a rule file.
type Entry struct {
	pattern
	Section
	// Advice means that the replacement is only named in the message.
	Advice bool
	// Source is the line as it is written.
	Source string
	// An entry has a replacement, a recast or neither.
	replacement template
	recast      func(Match) (prose.Script, bool)
	order       int
}

// Replaces reports whether the entry has a plain equivalent for the words that it matches.
func (e *Entry) Replaces() bool { return e.replacement != nil }

// Recasts reports whether the entry writes the whole sentence anew.
func (e *Entry) Recasts() bool { return e.recast != nil }

// Section is what a "==" line says of the entries under it.
type Section struct {
	Rule                          string
	Proven, RewriteOnly, NeedsFix bool
	// Over is the most words in a sentence that the entries pass by.
	Over int
}

// Rules are the compiled rule files of one language.
type Rules struct {
	Grammar
	classes  map[string]*class
	macros   map[string]pattern
	elements map[string]pattern
	index    *index
	entries  int
}

// New returns rules with no entries yet.
func New(g Grammar) *Rules {
	return &Rules{Grammar: g, classes: map[string]*class{}, macros: map[string]pattern{}, elements: map[string]pattern{}, index: newIndex()}
}

// Defines reports whether there is a class of that name.
func (r *Rules) Defines(name string) bool { return r.classes[name] != nil }

// Is reports whether a word, in lower case, is in a class such as "@verb". A class that is not defined is empty.
func (r *Rules) Is(name, word string) bool {
	c := r.classes[name]
	return c != nil && word != "" && c.has(&syntax.Sentence{Tokens: []syntax.Token{{Text: word, Lower: word, Word: true}}}, 0)
}

// LookUp returns the value that a class gives a word.
func (r *Rules) LookUp(name, word string) (string, bool) {
	c := r.classes[name]
	if c == nil {
		return "", false
	}
	value := c.value(word)
	return value, value != ""
}

// AddPhrase adds an entry for words that are no pattern, such as a team's, so that nothing in them is read as syntax.
// Each word is a list of its forms; one that ends in "-*" takes anything after its hyphen.
func (r *Rules) AddPhrase(in Section, words [][]string, source string) {
	e := &Entry{Section: in, Source: source, order: r.entries}
	for _, forms := range words {
		c := &class{words: make(map[string]string, len(forms))}
		for _, form := range forms {
			if prefix, open := strings.CutSuffix(form, "-*"); open {
				c.prefixes = append(c.prefixes, prefix+"-")
			} else {
				c.words[form] = ""
			}
		}
		test := &wordTest{all: []*class{c}}
		e.then(pattern{code: []instruction{{test: test, least: 1, most: 1}}, least: 1, most: 1, anchor: anchorOf(test)})
	}
	r.add(e)
}

func (r *Rules) add(e *Entry) {
	r.entries++
	r.index.add(e)
}

// Read adds a rule file.
func (r *Rules) Read(content string) error {
	var current Section
	lines := strings.Split(content, "\n")
	for i := 0; i < len(lines); i++ {
		number, first := i+1, i
		if text := strings.TrimSpace(lines[i]); text == "" || text == "#" || strings.HasPrefix(text, "# ") {
			continue
		}
		for i+1 < len(lines) && strings.HasPrefix(lines[i+1], " ") {
			i++
		}
		if err := r.readLine(strings.TrimSpace(strings.Join(lines[first:i+1], "")), &current); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return nil
}

func (r *Rules) readLine(line string, current *Section) (err error) {
	head, rest, _ := strings.Cut(line, " ")
	definition, defines := strings.CutPrefix(strings.TrimSpace(rest)+" ", "= ")
	switch {
	case head == "==":
		*current, err = readSection(strings.Fields(rest))
	case defines && (r.classes[head] != nil || r.macros[head].code != nil):
		err = fmt.Errorf("%s is defined twice", head)
	case defines && head[0] == '@':
		r.classes[head], err = r.newClass(strings.Fields(definition))
	case defines && head[0] == '$':
		r.macros[head], err = r.compile(definition)
	default:
		err = r.readEntry(line, *current)
	}
	return err
}

func readSection(fields []string) (s Section, err error) {
	if len(fields) == 0 {
		return s, errors.New("a section needs a rule's name")
	}
	s.Rule = fields[0]
	for _, flag := range fields[1:] {
		switch name, number, _ := strings.Cut(flag, ":"); name {
		case "proven":
			s.Proven = true
		case "rewrite-only":
			s.RewriteOnly, s.NeedsFix = true, true
		case "needs-fix":
			s.NeedsFix = true
		case "over":
			if s.Over, err = strconv.Atoi(number); err != nil {
				return s, err
			}
		default:
			return s, fmt.Errorf("there is no flag %q", flag)
		}
	}
	return s, nil
}

func (r *Rules) readEntry(line string, in Section) (err error) {
	if in.Rule == "" {
		return errors.New("an entry comes before any == line")
	}
	e := &Entry{Section: in, order: r.entries, Source: line}
	left, right, arrow := line, "", ""
	for _, candidate := range []string{" => ", " ?> ", " >> "} {
		if before, after, found := strings.Cut(line, candidate); found {
			left, right, arrow = before, strings.Join(strings.Fields(after), " "), candidate
			break
		}
	}
	if e.pattern, err = r.compile(left); err != nil {
		return err
	}
	switch e.Advice = arrow == " ?> "; arrow {
	case " >> ":
		arguments := strings.Split(right, ":")
		recast := r.Recasts[arguments[0]]
		if recast == nil {
			return fmt.Errorf("there is no recast %q", arguments[0])
		}
		e.parsed, e.recast = true, func(m Match) (prose.Script, bool) { return recast(m, arguments[1:]) }
	case " => ", " ?> ":
		if e.replacement, err = r.parseTemplate(right, e.pattern); err != nil {
			return err
		}
	}
	r.add(e)
	return nil
}
