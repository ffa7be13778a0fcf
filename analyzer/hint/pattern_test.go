package hint

import (
	"slices"
	"strings"
	"testing"
)

func TestPatterns(t *testing.T) {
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
		{"cat ?> dog", "A cat.", []string{""}},
		{"cat => dog\n== keep\ncat food", "Cat food for a cat.", []string{"Cat food for a dog."}},
		{"cat => dog\nbig cat => lion", "A big cat.", []string{"A lion."}},
	} {
		rules := newRuleSet(grammar{})
		if err := rules.read(classes + c.rule); err != nil {
			t.Fatalf("%s: %v", c.rule, err)
		}
		var got []string
		for _, h := range New(Options{}).shown(newSentence(c.text, "en", rules)) {
			got = append(got, h.Fix.Text())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s\n got %q\nwant %q", c.rule, got, c.want)
		}
	}
}

func TestAMistakeInARuleFileNamesItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"@missing":        "not defined",
		"$missing":        "not defined",
		"%missing":        "no test",
		"( a b":           "not closed",
		"a )":             "closes nothing",
		"a||b":            "empty",
		"/(/":             "regexp",
		"a{3,1}":          "wrong way",
		"a => {b}":        "no capture",
		"x:a => {x|nope}": "no function",
		"x:a => {x":       "not closed",
		"== passive loud": "no flag",
	} {
		err := newRuleSet(grammar{}).read("== passive\n" + line)
		if err == nil || !strings.Contains(err.Error(), "line 2") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want line 2 and %q", line, err, want)
		}
	}
}

func TestAnAttemptEndsAtTheStepLimit(t *testing.T) {
	rules := newRuleSet(grammar{})
	p, err := rules.compile("a !( ... ... ... ... b )")
	if err != nil {
		t.Fatal(err)
	}
	m := matcher{sentence: newSentence(strings.Repeat("a ", 1000), "en", rules)}
	if _, found := m.matchAt(&p, 0); found || m.steps > 2*stepLimit {
		t.Errorf("found %v in %d steps", found, m.steps)
	}
}
