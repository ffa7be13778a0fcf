package hint

import (
	"context"
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"plainly/analyzer/language"
	"plainly/analyzer/syntax"
	"plainly/inference"
)

func marked(text string, hints []Hint) []string {
	var out []string
	for _, h := range hints {
		out = append(out, h.Rule+": "+h.Span.Of(text))
	}
	return out
}

var engine = inference.New(context.Background(), inference.Options{})

func parsed(text, code string) *syntax.Sentence {
	s := language.Read(text, code)
	if err := engine.Parser.Parse(context.Background(), []*syntax.Sentence{s}, language.Inflector); err != nil {
		panic(err)
	}
	return s
}

func versions(f *Finder, text, code string) []string {
	var texts []string
	parse := func(text string) *syntax.Sentence { return parsed(text, code) }
	for _, version := range f.Rewrite(parse(text), Rewriting{parse, func(Version) bool { return true }}) {
		texts = append(texts, version.Text())
	}
	return texts
}

func firstRewrite(f *Finder, text string) string { return append(versions(f, text, "en"), text)[0] }

func undefined(f *Finder, texts []string, code string) map[int][]Hint {
	var acronyms []Acronyms
	for _, text := range texts {
		acronyms = append(acronyms, f.Acronyms(language.Read(text, code)))
	}
	return UndefinedAcronyms(texts, acronyms)
}

func TestSentenceLengthLimits(t *testing.T) {
	f := New(Options{})
	for words, want := range map[int][2]int{25: {0, 0}, 26: {1, 0}, 40: {1, 0}, 41: {1, 1}} {
		text := strings.Repeat("cat ", words-1) + "cat."
		if got := [2]int{len(f.Sentence(language.Read(text, "en"))), len(f.Proven(language.Read(text, "en")))}; got != want {
			t.Errorf("%d words: %v hints and proven hints, want %v", words, got, want)
		}
	}
}

func TestTeamSettings(t *testing.T) {
	const text = "Clients shall obtain an additional permit prior to a site visit (SV)."
	for _, c := range []struct {
		options Options
		want    string
	}{
		{Options{}, "Clients must get an extra permit before a site visit (SV)."},
		{Options{Disabled: map[string]bool{"officialese": true}}, "Clients must obtain an additional permit prior to a site visit (SV)."},
		{Options{Terms: []string{"Additional Permit", " "}}, "Clients must get an additional permit before a site visit (SV)."},
		{Options{Swaps: map[string]string{"site visit": "inspection", "clients": "customers", "": "x"}}, "Customers must get an extra permit before an inspection (SV)."},
		{Options{Swaps: map[string]string{"prior to": "in advance of", "permit": "permit {x} card"}}, "Clients must get an extra permit {x} card in advance of a site visit (SV)."},
	} {
		if got := firstRewrite(New(c.options), text); got != c.want {
			t.Errorf("%+v\n got %s\nwant %s", c.options, got, c.want)
		}
	}
}

func TestTermSpans(t *testing.T) {
	for _, c := range []struct {
		code, text, term string
		want             []string
	}{
		{"en", "Third parties, a THIRD PARTY's car, a third partner.", "third party", []string{"Third parties", "THIRD PARTY"}},
		{"hu", "Az adóalapjának és az adóalap-kedvezmény.", "adóalap", []string{"adóalapjának", "adóalap-kedvezmény"}},
		{"hu", "A számlát a NAV-nak.", "számla", []string{"számlát"}},
		{"lt", "Socialinės pašalpos dydis.", "socialinė pašalpa", []string{"Socialinės pašalpos"}},
		{"en", "The article on art.", "art", []string{"art"}},
		{"en", "A card, a cart, cares, caring, cars, a car's car-wash.", "car", []string{"cars", "car", "car-wash"}},
		{"en", "A plant, a plank, planes, planed, plans, planned, planning.", "plan", []string{"plans", "planned", "planning"}},
		{"en", "Plans, planes and planing.", "plane", []string{"planes", "planing"}},
		{"hu", "A kard, a kart, a karral, a karok.", "kar", []string{"kart", "karral", "karok"}},
		{"hu", "A kérelmet és a kérelmező.", "kérelem", []string{"kérelmet"}},
		{"lt", "Planeta, planą, plant, planuose.", "planas", []string{"planą", "planuose"}},
	} {
		var got []string
		for _, span := range New(Options{Terms: []string{c.term}}).TermSpans(language.Read(c.text, c.code)) {
			got = append(got, span.Of(c.text))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s in %s: got %q, want %q", c.term, c.text, got, c.want)
		}
	}
}

func TestLists(t *testing.T) {
	const opening = "To join the club at the start of the year you must send us"
	f := New(Options{})
	for list, want := range map[string]string{
		": the form; a photo, in colour; or the fee.":        ":\n- the form;\n- a photo, in colour; or\n- the fee.",
		": a form, a photo, a stamp, a key and the fee.":     ":\n- a form,\n- a photo,\n- a stamp,\n- a key and\n- the fee.",
		" (i) a form, (ii) a photo and (iii) the fee.":       ":\n- (i) a form,\n- (ii) a photo and\n- (iii) the fee.",
		": a form, a photo, bread and butter, a key or fee.": "",
		" (a) a form, (b) a photo or (c) a fee, by Friday.":  "",
		" the forms in points (a), (b) and (c) of the list.": "",
	} {
		if want == "" {
			want = list
		}
		if got := firstRewrite(f, opening+list); got != opening+want {
			t.Errorf("got %q, want %q", got, opening+want)
		}
	}
}

func TestOnlyTheTreeMakesAListOfCommas(t *testing.T) {
	lists := func(s *syntax.Sentence) []Hint {
		return slices.DeleteFunc(New(Options{}).Sentence(s), func(h Hint) bool { return h.Rule != inlineList || !h.HasFix() })
	}
	for _, s := range []*syntax.Sentence{
		parsed("Naują miesto sveikatos tarybą sudaro: 1/3 savivaldybės paskirtų asmenų, 1/3 įmonių atstovų, 1/3 organizacijų, ginančių pacientų teises, atstovų.", "lt"),
		parsed("To join the club at the start of the year you must send us: a form, signed by a parent, a photo, taken this year, and the fee.", "en"),
		language.Read("To join the club at the start of the year you must send us: a form, a photo, a stamp, a key and the fee.", "en"),
	} {
		if found := lists(s); len(found) > 0 {
			t.Errorf("got %q", found[0].Fix.Text())
		}
	}
}

func TestRewriteOffersTheWordingAloneToo(t *testing.T) {
	got := versions(New(Options{}), "Pursuant to section 12 of the Housing Act, you shall pay the fee.", "en")
	want := []string{"You must pay the fee, under section 12 of the Housing Act.", "Under section 12 of the Housing Act, you must pay the fee."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAcronyms(t *testing.T) {
	sentences := []string{
		"Send the SDR and the TPO to the UK office.",
		"Two SDRs came under Part XIV.",
		"A tree preservation order (TPO) protects a tree.",
		"The Land Records Office keeps it, and the LRO will write.",
		"KEEP THIS LETTER SAFE.",
		"A KYC check is ALWAYS due, as we always say.",
		"Ask the ZBQ (our help desk) about the WRT.",
	}
	var got []string
	hints := undefined(New(Options{Terms: []string{"wrt"}}), sentences, "en")
	for i, text := range sentences {
		got = append(got, marked(text, hints[i])...)
	}
	if want := []string{"undefined-acronym: SDR", "undefined-acronym: KYC"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestParagraph(t *testing.T) {
	f := New(Options{})
	text := strings.Repeat("We pay you each week. ", 31)
	if got := marked(text, f.Paragraph(text, "en", 31)); !slices.Equal(got, []string{"long-paragraph: We pay you each"}) {
		t.Errorf("got %q", got)
	}
	if f.Paragraph(text, "en", 1) != nil || f.Paragraph(text[:len(text)/2], "en", 15) != nil {
		t.Error("one sentence, or 75 words, is not a long paragraph")
	}
}

func TestMessagesNameThePlainEquivalent(t *testing.T) {
	h := New(Options{}).Sentence(parsed("Call us prior to noon.", "en"))[0]
	for ui, want := range map[string]string{
		"en": "“prior to” is officialese. Try “before”.",
		"hu": "Hivataloskodó kifejezés: „prior to”. Helyette: „before”.",
		"lt": "„prior to“ – kanceliarinė kalba. Geriau: „before“.",
		"de": "“prior to” is officialese. Try “before”.",
	} {
		if got := h.Message(ui); got != want {
			t.Errorf("%s: got %s", ui, got)
		}
	}
}

func TestFeatures(t *testing.T) {
	formal, relative, nominal := Features(language.Read("The payments, which shall stop prior to the termination, are small.", "en"))
	if got := [3]int{formal, relative, nominal}; got != [3]int{2, 1, 2} {
		t.Errorf("got %v", got)
	}
}

func TestAnyTextGivesSoundHints(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	f := New(Options{Terms: []string{"fee"}, Swaps: map[string]string{"form": "", ",": ";"}})
	for _, code := range language.Codes() {
		parts := strings.Fields(`( ) " “ ” : ; , . ? § – (a) (b) (c) 12 NAV 😀 www.a.b`)
		for _, rule := range Rules(code) {
			words := strings.Fields(manifests(code).Rules[rule.Name].Example)
			for i := range min(len(words), 30) {
				parts = append(parts, words[i], strings.Join(words[i:min(len(words), i+5)], " "))
			}
		}
		rapid.Check(t, func(t *rapid.T) {
			text := strings.Join(rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(parts), rapid.SampledFrom(parts[:19]), rapid.StringN(0, 3, -1)), 0, 40).Draw(t, "parts"), " ")
			s := parsed(text, code)
			hints := f.Sentence(s)
			for _, h := range hints {
				checkHint(t, text, h)
			}
			proven := slices.DeleteFunc(hints, func(h Hint) bool { return !h.Proven })
			if got := f.Proven(s); !slices.Equal(marked(text, got), marked(text, proven)) {
				t.Fatalf("Proven gives %q, Sentence %q", marked(text, got), marked(text, proven))
			}
			if slices.Contains(versions(f, text, code), text) {
				t.Fatal("a rewrite is a copy")
			}
			undefined(f, []string{text}, code)
		})
	}
}

func checkHint(t *rapid.T, text string, h Hint) {
	if h.Span.Start >= h.Span.End || !utf8.ValidString(h.Span.Of(text)) || h.Message("en") == "" {
		t.Fatalf("%s has a bad span or no message", h.Rule)
	}
	if fixed := h.Fix.Text(); !utf8.ValidString(fixed) || h.HasFix() && (fixed == text || h.Fix.Old() != text) {
		t.Fatalf("%s gives %q", h.Rule, fixed)
	}
}

const benchmarkText = "In the event that the tenant fails to pay the rent, the landlord shall be entitled to terminate the lease, and any additional costs will be recovered by the agent."

func BenchmarkSentence(b *testing.B) {
	f := New(Options{})
	for name, text := range map[string]string{
		"plain":     "We will send you a letter about your claim next week, and you can call us at any time if you have questions.",
		"official":  benchmarkText,
		"1000words": strings.Repeat(strings.TrimSuffix(benchmarkText, ".")+", but ", 33),
	} {
		b.Run(name, func(b *testing.B) {
			s := parsed(text, "en")
			for b.Loop() {
				f.Sentence(s)
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, code := range language.Codes() {
		b.Run(code, func(b *testing.B) {
			for b.Loop() {
				loadRules(code)
			}
		})
	}
}
