package pattern

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

type check func(s *syntax.Sentence, token int) bool

// A class is a set of tokens. A word in it may have a value, which makes the class a table too.
type class struct {
	words              map[string]string
	prefixes, suffixes []string
	checks             []check
	// parsed is set where a check reads the parse.
	parsed bool
	// included classes are shared, not copied, which keeps loading quick.
	included []*class
	// cost is the anchor's cost, once it is known.
	cost int
}

func (c *class) value(word string) string {
	for _, other := range c.included {
		if value := other.value(word); value != "" {
			return value
		}
	}
	return c.words[word]
}

func (c *class) has(s *syntax.Sentence, at int) bool {
	t := &s.Tokens[at]
	if _, found := c.words[t.Lower]; found {
		return true
	}
	for _, suffix := range c.suffixes {
		if strings.HasSuffix(t.Lower, suffix) {
			return true
		}
	}
	for _, prefix := range c.prefixes {
		if strings.HasPrefix(t.Lower, prefix) {
			return true
		}
	}
	for _, check := range c.checks {
		if check(s, at) {
			return true
		}
	}
	return slices.ContainsFunc(c.included, func(other *class) bool { return other.has(s, at) })
}

var builtInTests = map[string]func(*syntax.Token) bool{
	"any":     func(*syntax.Token) bool { return true },
	"number":  (*syntax.Token).Number,
	"capital": (*syntax.Token).Capitalised,
	"upper":   func(t *syntax.Token) bool { return syntax.AllUpper(t.Text) },
	"mark":    func(t *syntax.Token) bool { return !t.Word },
}

func ofToken(test func(*syntax.Token) bool) check {
	return func(s *syntax.Sentence, at int) bool { return test(&s.Tokens[at]) }
}

// newClass reads the members of a class, or the alternatives of one element of a pattern.
func (r *Rules) newClass(members []string) (*class, error) {
	if len(members) == 1 && r.classes[members[0]] != nil {
		return r.classes[members[0]], nil
	}
	c := &class{words: make(map[string]string, len(members))}
	for _, member := range members {
		if err := r.addMember(c, member); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (r *Rules) addMember(c *class, member string) error {
	if member == "" {
		return fmt.Errorf("an alternative is empty")
	}
	first, rest := member[0], member[1:]
	switch {
	case member == "_":
		c.checks = append(c.checks, ofToken(func(t *syntax.Token) bool { return t.Word }))
	case rest == "":
		c.words[syntax.Fold(member)] = ""
	case first == '\\':
		c.words[syntax.Fold(rest)] = ""
	case first == '@':
		other := r.classes[member]
		if other == nil {
			return fmt.Errorf("the class %s is not defined above", member)
		}
		c.included, c.parsed = append(c.included, other), c.parsed || other.parsed
	case first == '#':
		test, err := r.treeTest(rest)
		c.checks, c.parsed = append(c.checks, test), true
		return err
	case first == '%':
		return r.addTest(c, rest)
	case first == '/':
		expression, err := regexp.Compile("^(?:" + strings.TrimSuffix(rest, "/") + ")$")
		if err != nil {
			return err
		}
		c.checks = append(c.checks, ofToken(func(t *syntax.Token) bool { return expression.MatchString(t.Lower) }))
	case first == '~':
		for _, form := range r.Forms(rest) {
			c.words[form] = ""
		}
	case first == '*':
		c.suffixes = append(c.suffixes, syntax.Fold(rest))
	case strings.HasSuffix(member, "*"):
		c.prefixes = append(c.prefixes, syntax.Fold(member[:len(member)-1]))
	default:
		word, value, _ := strings.Cut(member, "=")
		c.words[syntax.Fold(word)] = strings.ReplaceAll(value, "_", " ")
	}
	return nil
}

func (r *Rules) addTest(c *class, name string) error {
	if test := builtInTests[name]; test != nil {
		c.checks = append(c.checks, ofToken(test))
		return nil
	}
	if test := r.TreeTests[name]; test != nil {
		c.checks, c.parsed = append(c.checks, func(s *syntax.Sentence, at int) bool { return test(r, s, at) }), true
		return nil
	}
	test := r.Tests[name]
	if test == nil {
		return fmt.Errorf("there is no test %%%s", name)
	}
	c.checks = append(c.checks, ofToken(func(t *syntax.Token) bool { return t.Word && test(r, t.Lower) }))
	return nil
}

// A wordTest is one element of a pattern: a token must be in all of some classes and in none of others.
type wordTest struct{ all, none []*class }

func (w *wordTest) parsed() bool {
	return slices.ContainsFunc(slices.Concat(w.all, w.none), func(c *class) bool { return c.parsed })
}

func (w *wordTest) accepts(s *syntax.Sentence, at int) bool {
	for _, c := range w.all {
		if !c.has(s, at) {
			return false
		}
	}
	return !slices.ContainsFunc(w.none, func(c *class) bool { return c.has(s, at) })
}

func (r *Rules) newWordTest(source string) (*wordTest, error) {
	test := &wordTest{}
	for _, part := range splitOutsideRegexp(source, '&') {
		negated := len(part) > 1 && part[0] == '!'
		if negated {
			part = part[1:]
		}
		c, err := r.newClass(splitOutsideRegexp(part, '|'))
		if err != nil {
			return nil, err
		}
		if negated {
			test.none = append(test.none, c)
		} else {
			test.all = append(test.all, c)
		}
	}
	return test, nil
}

func splitOutsideRegexp(source string, separator byte) []string {
	var parts []string
	start, inRegexp := 0, false
	for i := 0; i < len(source); i++ {
		switch b := source[i]; {
		case b == '\\':
			i++
		case b == '/':
			inRegexp = !inRegexp && (i == 0 || strings.IndexByte("|&!", source[i-1]) >= 0)
		case b == separator && !inRegexp:
			parts = append(parts, source[start:i])
			start = i + 1
		}
	}
	return append(parts, source[start:])
}
