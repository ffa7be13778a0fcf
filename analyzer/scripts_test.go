package analyzer_test

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"plainly/analyzer"
	"plainly/analyzer/hint"
	"plainly/analyzer/language/languagetest"
	"plainly/analyzer/markup"
	"plainly/analyzer/prose"
	"plainly/analyzer/rewrite"
	"plainly/analyzer/settings"
)

// offered returns the source after each rewrite and each fix of a document's first sentence.
func offered(t *testing.T, s settings.Settings, format markup.Format, source string, sources rewrite.Sources) (rewrites, fixes []string) {
	t.Helper()
	a := analyzer.New(models, s)
	a.AllHints = true
	d := judged(t, a, format, source)
	offers, err := a.Rewrites(t.Context(), d, &d.Sentences[0], sources)
	require.NoError(t, err)
	for _, offer := range offers {
		rewrites = append(rewrites, prose.Apply(source, offer.Edits))
	}
	for _, fix := range a.Fixes(d, &d.Sentences[0]) {
		fixes = append(fixes, prose.Apply(source, fix.Edits))
	}
	return rewrites, fixes
}

func TestMarkupStaysOnItsWords(t *testing.T) {
	for _, c := range []struct {
		format       markup.Format
		source, want string
	}{
		{markup.Markdown, "The [application](u) must be signed by the tenant.", "The tenant must sign the [application](u)."},
		{markup.HTML, `<p>The <a href="u">application</a> must be <b>signed</b> by the tenant.`, `<p>The tenant must <b>sign</b> the <a href="u">application</a>.`},
		{markup.LaTeX, `The \emph{application}\footnote{Form A} must be signed by the tenant.`, `The tenant must sign the \emph{application}\footnote{Form A}.`},
		{markup.Org, "The [[u][application]] must be signed by *the tenant*.", "*The tenant* must sign the [[u][application]]."},
		{markup.Markdown, "Send us the [requisite](u) documentation prior to the start.", "Send us the [required](u) documents before the start."},
		{
			markup.HTML, `<p>You shall send the <b>requisite</b>&nbsp;<a href="u">documentation</a> prior to the start.`,
			`<p>You must send the <b>required</b>&nbsp;<a href="u">documents</a> before the start.`,
		},
		{markup.Markdown, "You shall send the `requisite` form prior[^1] to the start.", "You must send the `requisite` form prior[^1] to the start."},
	} {
		rewrites, fixes := offered(t, settings.Settings{}, c.format, c.source, rewrite.FromRules)
		assert.Contains(t, append(rewrites, fixes...), c.want)
	}
}

func TestAChangeThatMarkupForbidsCostsNoOther(t *testing.T) {
	const source = "You shall send the form in the event that we ask, **in order** to commence the work."
	rewrites, _ := offered(t, settings.Settings{}, markup.Markdown, source, rewrite.FromRules)
	assert.Equal(t, []string{"You must send the form if we ask, **in order** to start the work."}, rewrites)
}

func TestRememberedRewritesKnowTheirSourcesAndMarkup(t *testing.T) {
	a := analyzer.New(analyzer.Models{Classifier: engine.Classifier, Parser: engine.Parser, Generator: reckless{"commence": "start"}}, settings.Settings{})
	const text = "The tenant shall not commence the works prior to May."
	best := func(text string, sources rewrite.Sources) string {
		d, s := only(t, a, text)
		offers, err := a.Rewrites(t.Context(), d, s, sources)
		require.NoError(t, err)
		require.NotEmpty(t, offers)
		return offers[0].Source + ": " + offers[0].Text
	}
	for range 2 {
		assert.Equal(t, "model: The tenant shall not start the works prior to May.", best(text, rewrite.FromModel))
		assert.Equal(t, "rule: The tenant must not start the works before May.", best(text, rewrite.FromRules))
		assert.Equal(t, "rule: The tenant must not start the works before May.", best(text, everything))
		assert.Equal(t, "rule: The tenant must not start the works prior to May.", best(strings.Replace(text, "prior", "prior[3]", 1), everything))
	}
}

// A dress is the markup that a format can put around words, after a word and in place of one. %d makes each unique.
type dress struct {
	around       [][2]string
	after, gaps  []string
	placeholders []string
}

var dresses = map[markup.Format]dress{
	markup.Text: {after: []string{"[%d]"}, gaps: []string{"\u00A0"}, placeholders: []string{"www.example.org/%d"}},
	markup.Markdown: {
		[][2]string{{"[", "](u%d)"}, {"**", "**"}, {"_", "_"}, {`<span id="%d">`, "</span>"}},
		[]string{"[^%d]"}, []string{"\n", "\r\n  "}, []string{"`c %d`", "{{ p%d }}"},
	},
	markup.HTML: {
		[][2]string{{`<a href="%d">`, "</a>"}, {"<b>", "</b>"}, {"<i>", "</i>"}},
		[]string{"<sup>[%d]</sup>"}, []string{"\n", "&nbsp;", " \n "}, []string{"<code>c %d</code>", "{{ p%d }}"},
	},
	markup.LaTeX: {
		[][2]string{{`\href{%d}{`, "}"}, {`\emph{`, "}"}, {`{\bf `, "}"}},
		[]string{`\footnote{%d}`, `~\cite{%d}`}, []string{"\n", "~"}, []string{"$x_%d$", `\ref{%d}`},
	},
	markup.Org: {[][2]string{{"[[u%d][", "]]"}, {"*", "*"}, {"/", "/"}}, []string{"[fn:%d]"}, []string{"\u00A0"}, []string{"~c%d~", "{{{p%d}}}"}},
}

// put dresses words in random markup, with kinds that nest only in the order of their list.
func (d dress) put(t *rapid.T, words []string, kinds [][2]string, placeholders bool, serial *int) string {
	numbered := func(format string) string {
		*serial++
		return strings.Replace(format, "%d", fmt.Sprint(*serial), 1)
	}
	chance := func(n int) bool { return rapid.Uint64().Draw(t, "chance")%uint64(n) == uint64(n-1) }
	var out strings.Builder
	for len(words) > 0 {
		n := 1
		switch word := strings.TrimRight(words[0], ".,"); {
		case len(kinds) > 0 && chance(5):
			kind := rapid.IntRange(0, len(kinds)-1).Draw(t, "kind")
			n = rapid.IntRange(1, min(3, len(words))).Draw(t, "length")
			out.WriteString(numbered(kinds[kind][0]) + d.put(t, words[:n], kinds[kind+1:], false, serial) + numbered(kinds[kind][1]))
		case placeholders && word == words[0] && chance(10):
			out.WriteString(numbered(rapid.SampledFrom(d.placeholders).Draw(t, "placeholder")))
		case len(kinds) == len(d.around) && chance(10):
			out.WriteString(word + numbered(rapid.SampledFrom(d.after).Draw(t, "mark")) + words[0][len(word):])
		default:
			out.WriteString(words[0])
		}
		if words = words[n:]; len(words) > 0 && chance(8) {
			out.WriteString(rapid.SampledFrom(d.gaps).Draw(t, "gap"))
		} else if len(words) > 0 {
			out.WriteString(" ")
		}
	}
	return out.String()
}

// delimiter matches the part of each dress's markup that tells it from the others.
var delimiter = regexp.MustCompile(`\(u\d+\)|\[\[u\d+\]|(?:id|href)="\d+"|\\href\{\d+\}|\*\*?|_|<b>|<i>|\\emph|\\bf|^/|/$`)

// inlinesOn lists the links and emphasis that reach into a span of a block.
func inlinesOn(source string, block *prose.Block, span prose.Span) []string {
	found := []string{}
	for _, inline := range block.Inlines {
		if !inline.Overlaps(span) {
			continue
		}
		// An inner inline that starts or ends with this one is not a part of its markup.
		inside := block.ToSource(inline.Span)
		for _, inner := range block.Inlines {
			if inner != inline && inline.Contains(inner.Span) {
				inside = prose.Span{Start: min(inside.Start, inner.Source.Start), End: max(inside.End, inner.Source.End)}
			}
		}
		for _, side := range []string{source[inline.Source.Start:inside.Start], source[inside.End:inline.Source.End]} {
			found = append(found, delimiter.FindAllString(strings.ReplaceAll(side, "*/", "*"), -1)...)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// protectedIn lists the placeholders in a span of a block, and the marks in it or at its end.
func protectedIn(source string, block *prose.Block, span prose.Span) []string {
	var found []string
	for _, piece := range block.Pieces {
		follows := piece.Prose.Start == piece.Prose.End && piece.Prose.Start >= span.End && strings.TrimSpace(block.Text[span.End:piece.Prose.Start]) == ""
		if piece.Kind == prose.Protected && (piece.Prose.Overlaps(span) || follows) {
			found = append(found, strings.TrimSpace(piece.Source.Of(source)))
		}
	}
	slices.Sort(found)
	return found
}

// checkMarkup carries out a script, reads the result again, and compares the markup on each word with that on its origin.
func checkMarkup(t *rapid.T, format markup.Format, source string, block *prose.Block, script prose.Script) (made bool) {
	edits, ok := block.SourceEdits(source, 0, script)
	if !ok {
		return false
	}
	edited := prose.Apply(source, edits)
	story := fmt.Sprintf("%q became %q", source, edited)
	again, err := markup.Parse(edited, format)
	require.NoError(t, err)
	require.Len(t, again.Blocks, 1, story)
	result := &again.Blocks[0]
	require.Equal(t, script.Text(), result.Text, story)
	whole, newWhole := prose.Span{End: len(block.Text)}, prose.Span{End: len(result.Text)}
	require.Equal(t, inlinesOn(source, block, whole), inlinesOn(edited, result, newWhole), story)
	require.Equal(t, protectedIn(source, block, whole), protectedIn(edited, result, newWhole), story)

	at, written := 0, []prose.Span{}
	for _, step := range script.Steps() {
		for _, word := range prose.Words(step.Text) {
			origin, word := word.Shift(step.From.Start), word.Shift(at)
			switch {
			case step.From.Start == step.From.End || slices.ContainsFunc(written, step.From.Overlaps):
			case step.From.Of(block.Text) == step.Text:
				require.Equal(t, inlinesOn(source, block, origin), inlinesOn(edited, result, word), story)
				require.Equal(t, protectedIn(source, block, origin), protectedIn(edited, result, word), story)
			default:
				require.Subset(t, inlinesOn(source, block, step.From), inlinesOn(edited, result, word), story)
			}
		}
		at, written = at+len(step.Text), append(written, step.From)
	}
	return true
}

// checkScripts dresses sentences at random in each format, and tries the scripts that draw returns for them.
func checkScripts(t *testing.T, sentences map[string]string, draw func(*rapid.T, string, string) []prose.Script) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	for format, d := range dresses {
		t.Run(string(format), func(t *testing.T) {
			tried, made := 0, 0
			rapid.Check(t, func(t *rapid.T) {
				for _, sentence := range slices.Sorted(maps.Keys(sentences)) {
					source := d.put(t, strings.Fields(sentence), d.around, true, new(int))
					parsed, err := markup.Parse(source, format)
					require.NoError(t, err)
					block := &parsed.Blocks[0]
					if len(parsed.Blocks) > 1 {
						continue
					}
					for _, script := range draw(t, block.Text, sentences[sentence]) {
						if tried++; checkMarkup(t, format, source, block, script) {
							made++
						}
					}
				}
			})
			t.Logf("%d of %d scripts were carried out", made, tried)
			assert.Greater(t, 3*made, tried, "a refusal is safe, but most scripts must be carried out")
		})
	}
}

func TestRandomScriptsKeepMarkupOnItsWords(t *testing.T) {
	sentences := map[string]string{"Pay the fee now, then send back this long díj form to our nearest office": "en"}
	checkScripts(t, sentences, func(t *rapid.T, text, _ string) (scripts []prose.Script) {
		fields := prose.Fields(text)
		for range 5 {
			cuts := rapid.SliceOfNDistinct(rapid.IntRange(1, len(fields)-1), 1, 3, rapid.ID).Draw(t, "cuts")
			slices.Sort(cuts)
			var phrases []prose.Script
			for i, from := range append([]int{0}, cuts...) {
				phrase := prose.Copy(text, prose.Span{Start: fields[from].Start, End: fields[append(cuts, len(fields))[i]-1].End})
				phrases = append(phrases, rapid.SampledFrom([]prose.Script{
					phrase, phrase, phrase.UpperFirst(), phrase.Edit(prose.Edit{Span: prose.Fields(phrase.Text())[0], Text: "other"}),
					prose.Concat(phrase, prose.Insert(" new")), phrase.Reword("swapped words"),
				}).Draw(t, "phrase"), prose.Insert(" "))
			}
			var script prose.Script
			for _, i := range rapid.Permutation([]int{0, 1, 2, 3}[:len(cuts)+1]).Draw(t, "order") {
				script = prose.Concat(script, phrases[2*i], phrases[2*i+1])
			}
			scripts = append(scripts, script.Trim(" "))
		}
		return scripts
	})
}

func TestTheRulesKeepMarkupOnItsWords(t *testing.T) {
	sentences := map[string]string{
		"The application must be signed by the tenant before the start.":                                        "en",
		"Pursuant to section 12 of the Housing Act, you shall submit the requisite documentation prior to May.": "en",
		"Amennyiben a kérelem benyújtására kerül sor, az ügyfél köteles a díjat megfizetni.":                    "hu",
		"Vadovaujantis Statybos įstatymu, pareiškėjas privalo pateikti savivaldybės nustatytos formos prašymą.": "lt",
	}
	finder := hint.New(hint.Options{})
	// Only the markup varies, so each text is parsed and rewritten once.
	known := map[string][]prose.Script{}
	checkScripts(t, sentences, func(t *rapid.T, text, language string) []prose.Script {
		scripts, found := known[text]
		if found {
			return scripts
		}
		for _, version := range languagetest.Language(language).Rewrites(t, text) {
			scripts = append(scripts, version.Script)
		}
		for _, h := range finder.Sentence(languagetest.Language(language).Parse(t, text)) {
			if h.HasFix() {
				scripts = append(scripts, h.Fix)
			}
		}
		known[text] = scripts
		return scripts
	})
}
