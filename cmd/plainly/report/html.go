package report

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"html/template"
	"io"
	"slices"

	"plainly/analyzer"
	"plainly/analyzer/prose"
	"plainly/analyzer/view"
)

// htmlInFull is how many of the hardest sentences are explained, unless --top says otherwise.
const htmlInFull = 15

//go:embed pages
var pages embed.FS

func writePage(out io.Writer, name string, content any) error {
	functions := template.FuncMap{
		"decimal": decimal,
		"plural":  plural,
		"percent": func(part, whole float64) string { return fmt.Sprintf("%.0f", 100*part/max(whole, 1e-9)) },
		"float":   func(count int) float64 { return float64(count) },
	}
	parsed, err := template.New("").Funcs(functions).ParseFS(pages, "pages/*")
	if err != nil {
		return err
	}
	return parsed.ExecuteTemplate(out, name, content)
}

type checkPage struct {
	Title   string
	Summary Summary
	Failed  int
	Bins    [10]struct {
		From, To float64
		Count    int
	}
	Tallest int
	Cards   []*card
	Files   []pageFile
}

// card is a flagged sentence in the list beside the document.
type card struct {
	*analyzer.Sentence
	Why             view.Why
	Rank            int
	Place, Headline string
	Open            bool
	Runs            []run
	Notes           []string
	Rewrites        []view.Rewrite
}

// run is a stretch of a sentence, and its push if it is a word that stands out.
type run struct {
	Text  string
	Value float64
}

type pageFile struct {
	Path   string
	Blocks []pageBlock
}

type pageBlock struct {
	Class     string
	Sentences []pageSentence
}

type pageSentence struct {
	*analyzer.Sentence
	Card *card
}

var blockClasses = map[prose.BlockKind]string{prose.Heading: "heading", prose.ListItem: "item", prose.Cell: "cell"}

// WriteHTML writes one page that needs nothing else.
func (c Check) WriteHTML(ctx context.Context, out io.Writer, progress Progress) error {
	found, err := details(ctx, c.flagged(), int(min(cmp.Or(c.Top, htmlInFull), 1<<20)), progress)
	if err != nil {
		return err
	}
	page, cards := checkPage{Title: plural(len(c.Files), "document"), Summary: c.Summary(), Failed: c.Failed}, map[*analyzer.Sentence]*card{}
	if len(c.Files) == 1 {
		page.Title = c.Files[0].Path
	}
	for i, d := range found {
		cards[d.Sentence] = d.card(i + 1)
		page.Cards = append(page.Cards, cards[d.Sentence])
	}
	for i := range page.Bins {
		page.Bins[i].From, page.Bins[i].To = float64(i)/10, float64(i+1)/10
	}
	for _, file := range c.Files {
		page.addFile(file, cards)
	}
	return writePage(out, "check.html", page)
}

func (p *checkPage) addFile(file *File, cards map[*analyzer.Sentence]*card) {
	var blocks []pageBlock
	for i := range file.Sentences {
		s := &file.Sentences[i]
		if i == 0 || s.Block != file.Sentences[i-1].Block {
			blocks = append(blocks, pageBlock{Class: blockClasses[file.Blocks[s.Block].Kind]})
		}
		block := &blocks[len(blocks)-1]
		block.Sentences = append(block.Sentences, pageSentence{s, cards[s]})
		if s.Scored() && !s.Exempt {
			bin := &p.Bins[min(9, int(s.Score*10))]
			bin.Count++
			p.Tallest = max(p.Tallest, bin.Count)
		}
	}
	p.Files = append(p.Files, pageFile{file.Path, blocks})
}

func (d detail) card(rank int) *card {
	a, s := d.File.Analyzer, d.Sentence
	c := &card{Sentence: s, Rank: rank, Headline: a.Headline(s), Open: d.explanation.Words != nil}
	c.Why = view.WhyOf(a, s, s.Why())
	c.Place = fmt.Sprintf("%s, line %d", d.File.Path, d.File.RangeOf(s.Source).Start.Line)
	c.Runs = runs(s.Text, slices.Concat(d.explanation.TowardHard(5), d.explanation.TowardPlain(2)))
	for _, h := range s.Hints {
		c.Notes = append(c.Notes, a.HintMessage(s, h))
	}
	for _, offer := range d.rewrites {
		c.Rewrites = append(c.Rewrites, view.RewriteOf(s.Text, offer.Candidate))
	}
	return c
}

// runs cuts a sentence at some of its words.
func runs(text string, words []analyzer.Word) []run {
	var found []run
	done := 0
	for _, word := range slices.SortedFunc(slices.Values(words), func(a, b analyzer.Word) int { return a.Span.Start - b.Span.Start }) {
		found = append(found, run{Text: text[done:word.Span.Start]}, run{word.Text, word.Value})
		done = word.Span.End
	}
	return append(found, run{Text: text[done:]})
}
