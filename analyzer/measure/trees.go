package measure

import (
	"cmp"
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

var confidenceCuts = []float32{0, 0.5, 0.7, 0.8, 0.9, 0.95}

// Parsing holds the figures of a parser and an inflector against a treebank. Each is a share, or null where the
// treebank has no such labels.
type Parsing struct {
	Sentences int `json:"sentences"`
	// UAS and LAS leave out punctuation, and LAS the relations' subtypes.
	UAS      *float64 `json:"uas"`
	LAS      *float64 `json:"las"`
	Tags     *float64 `json:"tags"`
	Features *float64 `json:"features"`
	Lemmas   *float64 `json:"lemmas"`
	// NextWord is the UAS of hanging each word on the next, and FormAsLemma the share of words that are their lemma.
	NextWord    *float64 `json:"nextWord"`
	FormAsLemma *float64 `json:"formAsLemma"`
	// Frames says what abstaining below each confidence buys.
	Frames     []FrameCut `json:"frames"`
	Inflection Inflection `json:"inflection"`
}

// FrameCut gives the share of sentences whose frame is at least so sure, and the share of those in which it is all
// right: the main verb, its subject and object, and the clause that each word is in.
type FrameCut struct {
	Confidence float32  `json:"confidence"`
	Kept       *float64 `json:"kept"`
	Right      *float64 `json:"right"`
}

// Inflection measures the inflector on the treebank's nouns, adjectives and verbs, from their own lemmas and features.
type Inflection struct {
	Answers *float64 `json:"answers"`
	Right   *float64 `json:"right"`
	// Unchanged is the share that is right if the lemma is given back as it is.
	Unchanged *float64 `json:"unchanged"`
}

type tally struct{ hits, all int }

func (t *tally) add(hit bool) {
	if t.all++; hit {
		t.hits++
	}
}

func (t *tally) share() *float64 {
	if t.all == 0 {
		return nil
	}
	return new(float64(t.hits) / float64(t.all))
}

// Parse compares parses with the gold trees of the same tokens.
func Parse(gold, parsed []*syntax.Sentence, inflector func(language string) syntax.Inflector) *Parsing {
	var heads, arcs, tags, features, lemmas, next, same, answers, right, unchanged tally
	kept, framed := make([]tally, len(confidenceCuts)), make([]tally, len(confidenceCuts))
	for n, s := range parsed {
		for i := range s.Tokens {
			want, got := &gold[n].Tokens[i], &s.Tokens[i]
			if !want.Is("punct") {
				heads.add(got.Head == want.Head)
				arcs.add(got.Head == want.Head && got.Role() == want.Role())
				next.add(want.Head == i+1)
			}
			if want.Tag != "" {
				tags.add(got.Tag == want.Tag)
				features.add(got.Features == want.Features)
			}
			if want.Lemma != "" {
				lemmas.add(got.Lemma == want.Lemma)
				same.add(want.Text == want.Lemma)
			}
			if inflects(want) {
				form, sure := inflector(s.Language).Inflect(syntax.Fold(want.Lemma), want.Features)
				if answers.add(sure); sure {
					right.add(form == want.Lower)
				}
				unchanged.add(syntax.Fold(want.Lemma) == want.Lower)
			}
		}
		for i, cut := range confidenceCuts {
			sure := frameConfidence(s) >= cut
			if kept[i].add(sure); sure {
				framed[i].add(slices.Equal(frame(s, gold[n]), frame(gold[n], gold[n])))
			}
		}
	}
	p := &Parsing{
		len(parsed), heads.share(), arcs.share(), tags.share(), features.share(), lemmas.share(), next.share(), same.share(),
		nil, Inflection{answers.share(), right.share(), unchanged.share()},
	}
	for i, cut := range confidenceCuts {
		p.Frames = append(p.Frames, FrameCut{cut, kept[i].share(), framed[i].share()})
	}
	return p
}

func inflects(t *syntax.Token) bool {
	return slices.Contains([]string{"NOUN", "ADJ", "VERB", "AUX"}, t.Tag) && t.Lemma != "" &&
		!t.Features.Has("Typo=Yes") && !t.Features.Has("Abbr=Yes") && !strings.ContainsAny(t.Text, "0123456789.'’")
}

// core returns the main verb, then its subjects and objects and those of an infinitive that it governs.
func core(s *syntax.Sentence) (verb int, subjects, objects []int) {
	for at, more := s.Root(), true; more; at, more = s.Child(at, "xcomp") {
		subjects, objects = append(subjects, s.Children(at, "nsubj", "csubj")...), append(objects, s.Children(at, "obj")...)
	}
	return s.Root(), subjects, objects
}

// frame lists a tree's core and then, for each word, the first word of its clause.
func frame(s, gold *syntax.Sentence) []int {
	verb, subjects, objects := core(s)
	all, firsts := slices.Concat([]int{verb}, subjects, []int{syntax.NoHead}, objects), map[int]int{}
	for i := range s.Tokens {
		if clause := s.ClauseOf(i); !gold.Tokens[i].Is("punct") {
			firsts[clause] = cmp.Or(firsts[clause], i+1)
			all = append(all, firsts[clause])
		}
	}
	return all
}

// frameConfidence is the lowest confidence among the arcs that a frame is made of.
func frameConfidence(s *syntax.Sentence) float32 {
	verb, subjects, objects := core(s)
	least := s.Sure(slices.Concat([]int{verb}, subjects, objects)...)
	for i := range s.Tokens {
		if t := &s.Tokens[i]; s.HeadsClause(i) {
			least = min(least, t.Confidence.Arc())
		} else if !t.Is("punct") && s.HeadsClause(t.Head) {
			least = min(least, t.Confidence.Head)
		}
	}
	return least
}
