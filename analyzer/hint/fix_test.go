package hint

import (
	"slices"
	"testing"

	"plainly/analyzer/language"
	"plainly/analyzer/pattern"
)

func TestPatternsGiveWellFormedFixes(t *testing.T) {
	const classes = "@pet = cat=dog *fish\n$the = the|a\n== officialese\n"
	for _, c := range []struct {
		rule, text string
		want       []string
	}{
		{"által => {}", "Az általános iskola által kért lap.", []string{"Az általános iskola kért lap."}},
		{"cat => dog", "A cat-flap and a cat.", []string{"A cat-flap and a dog."}},
		{"p:@pet => {p|@pet}", "Cat and goldfish.", []string{"Dog and goldfish.", ""}},
		{"$the big{0,2} [ cat ] => dog", "The big big cat, one cat.", []string{"The big big dog, one cat."}},
		{"^ [ well ] => {}", "(a) Well, it is well.", []string{"(a) It is well."}},
		{"[ cat ] $ => dog", "A cat saw a cat.", []string{"A cat saw a dog."}},
		{"<!( the _? ) [ cat ] !( food ) => dog", "The big cat, cat food, my cat.", []string{"The big cat, cat food, my dog."}},
		{"a:/c.t|d.g/&!cut and b:( one | two more ) => {b} and {a}", "A cut and one cat and two more.", []string{"A cut and one two more and cat."}},
		{"\\( x:... \\) => {x}", "Pay (a lot) now (or not).", []string{"Pay a lot now (or not).", "Pay (a lot) now or not."}},
		{"[ indeed ] => {}", "It is, indeed, late.", []string{"It is, late."}},
		{"[ , so ] => . // so", "It rains, so we stay.", []string{"It rains. So we stay."}},
		{"[ today ] => (now)", "Pay today.", []string{"Pay (now)."}},
		{"cat => dog", "A  cat :name and a cat , too.", []string{"A  dog :name and a cat , too.", "A  cat :name and a dog , too."}},
		{"cat ?> dog", "A cat.", []string{""}},
		{"cat => dog\n== keep\ncat food", "Cat food for a cat.", []string{"Cat food for a dog."}},
		{"cat => dog\nbig cat => lion", "A big cat.", []string{"A lion."}},
	} {
		rules := pattern.New(pattern.Grammar{})
		if err := rules.Read(classes + c.rule); err != nil {
			t.Fatalf("%s: %v", c.rule, err)
		}
		var got []string
		f := New(Options{})
		f.rules = func(string) *pattern.Rules { return rules }
		for _, h := range f.Sentence(language.Read(c.text, "en")) {
			got = append(got, h.Fix.Text())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s\n got %q\nwant %q", c.rule, got, c.want)
		}
	}
}
