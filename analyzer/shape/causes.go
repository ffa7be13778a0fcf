package shape

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"plainly/analyzer/language"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

const (
	mostCauses = 3
	// likely is the probability from which a cause after the first is named.
	likely     = 0.4
	mostQuoted = 4
	leastGap   = 5
)

// weights is a language's shape-weights.toml: logistic regressions over the measures, which training writes.
type weights struct{ Causes map[string]regression }

// A regression has a weight for each measure, and one for "bias".
type regression map[string]float64

var weightsOf = language.Lazy(func(code string) *weights { return language.Decode[weights](code, "shape-weights.toml") })

func (r regression) probability(measures []measure) float64 {
	logit := r["bias"]
	for _, m := range measures {
		logit += r[m.name] * m.value
	}
	return 1 / (1 + math.Exp(-logit))
}

// Cause is one reason why a sentence is hard to read.
type Cause struct {
	Name string
	// Span is where it lies.
	Span prose.Span
	// probability is that of a grader naming it, given that the sentence is hard.
	probability float64
	key         string
	arguments   []string
}

// Message says what the cause is, with the sentence's own words. It is plain text.
func (c Cause) Message(uiLanguage string) string {
	return language.Message(uiLanguage, "cause-"+c.key, append([]string{"{words}", c.list(uiLanguage)}, c.arguments...)...)
}

// Advice says what to do about it.
func (c Cause) Advice(uiLanguage string) string {
	return language.Message(uiLanguage, "advice-"+c.Name)
}

func (c Cause) list(uiLanguage string) string {
	var quoted []string
	for pair := range slices.Chunk(c.arguments, 2) {
		if pair[0] == "{item}" {
			quoted = append(quoted, language.Message(uiLanguage, "quoted", "{text}", pair[1]))
		}
	}
	return strings.Join(quoted, ", ")
}

// Causes returns the likeliest cause that the sentence has words for, and then any others that are likely.
func (sh *Shape) Causes() []Cause {
	measures, learnt := sh.measures(), weightsOf(sh.s.Language)
	causes := slices.Concat(
		sh.length(), sh.nesting(), sh.lateVerb(), sh.nounPile(), sh.listed("hidden-actor", sh.hiddenActors, 1),
		sh.listed("negations", sh.negations, 2), sh.listed("references", sh.references, 1), sh.listed("rare-words", sh.rareWords, 1))
	for i := range causes {
		causes[i].probability = learnt.Causes[causes[i].Name].probability(measures)
	}
	slices.SortStableFunc(causes, func(a, b Cause) int { return cmp.Compare(b.probability, a.probability) })
	count := min(1, len(causes))
	for count < min(mostCauses, len(causes)) && causes[count].probability >= likely {
		count++
	}
	return causes[:count]
}

// TooLong is the cause of a sentence that is too long to parse.
func TooLong(s *syntax.Sentence) Cause {
	return (&Shape{s: s}).cause("length", "length", s.All(), len(prose.Words(s.Text)))[0]
}

func (sh *Shape) cause(name, key string, where syntax.Run, count int, arguments ...string) []Cause {
	arguments = append(arguments, "{count}", strconv.Itoa(count), "{text}", sh.quote(where))
	return []Cause{{Name: name, Span: sh.s.Span(where), key: key, arguments: arguments}}
}

func (sh *Shape) quote(r syntax.Run) string { return strings.Clone(prose.Shortened(sh.s.TextOf(r), 4)) }

func (sh *Shape) length() []Cause {
	const leastWords = 15
	whole, words := syntax.Run{From: sh.s.First(), To: len(sh.s.Tokens)}, len(prose.Words(sh.s.Text))
	switch {
	case sh.words < leastWords:
		return nil
	case sh.clauses > 2:
		return sh.cause("length", "clauses", whole, words, "{clauses}", strconv.Itoa(sh.clauses))
	}
	return sh.cause("length", "length", whole, words)
}

func (sh *Shape) nesting() []Cause {
	switch {
	case len(sh.interruptions) > 0:
		return sh.cause("nesting", "interruption", sh.interruptions[0], sh.s.Words(sh.interruptions[0]))
	case sh.depth > 1:
		return sh.cause("nesting", "nesting", sh.deepest, sh.depth)
	}
	return nil
}

func (sh *Shape) lateVerb() []Cause {
	widest := sh.subject
	if sh.other.words > widest.words+leastGap {
		widest = sh.other
	}
	switch {
	case sh.wait.words >= 2*max(widest.words, leastGap):
		return sh.cause("late-verb", "wait", syntax.Run{From: sh.wait.first.From, To: sh.wait.second.To}, sh.wait.words, "{second}", sh.quote(sh.wait.second))
	case widest.words >= leastGap:
		where := syntax.Run{From: widest.first.From, To: widest.second.To}
		return sh.cause("late-verb", "gap", where, widest.words, "{first}", sh.quote(widest.first), "{second}", sh.quote(widest.second))
	}
	return nil
}

func (sh *Shape) nounPile() []Cause {
	if sh.chain >= 2 {
		return sh.cause("noun-pile", "noun-pile", sh.pile, sh.chain+1)
	}
	causes := sh.listed("actions", sh.actions, 2)
	for i := range causes {
		causes[i].Name = "noun-pile"
	}
	return causes
}

// listed makes a cause of scattered words, and quotes the longest few in the order of the text.
func (sh *Shape) listed(name string, runs []syntax.Run, least int) []Cause {
	if len(runs) < least {
		return nil
	}
	longest := slices.SortedStableFunc(slices.Values(runs), func(a, b syntax.Run) int { return len(sh.s.TextOf(b)) - len(sh.s.TextOf(a)) })
	shown := slices.SortedFunc(slices.Values(longest[:min(mostQuoted, len(runs))]), func(a, b syntax.Run) int { return a.From - b.From })
	var items []string
	for _, r := range shown {
		if text := sh.quote(r); name == "negations" || !slices.Contains(items, text) {
			items = append(items, "{item}", text)
		}
	}
	return sh.cause(name, name, syntax.Run{From: shown[0].From, To: shown[len(shown)-1].To}, len(runs), items...)
}
