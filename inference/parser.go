package inference

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

// Parser implements model.Parser.
type Parser struct {
	queue   *queue
	network *lazy[*parserNetwork]
}

type parserManifest struct {
	Tokens          struct{ Begin, End int32 }
	SpellingBuckets uint32 `json:"spelling_buckets"`
	Encoder         encoderShape
}

// parserNetwork labels the tokens of one sentence at a time, always on the CPU: that is too little work for a GPU.
type parserNetwork struct {
	parserManifest
	bundle    *bundle
	tokenizer *tokenizer
	session   *session
	relations []string
	labels    map[string]*parserLabels
}

// parserLabels are what the network chooses among in one language.
type parserLabels struct {
	firstTag int32
	tags     []tag
	// scripts are listed by the ending that they cut.
	scripts map[string][]lemmaScript
}

type tag struct {
	part     string
	features syntax.Features
}

func newParser(e *Engine, folder string) *Parser {
	return &Parser{e.queue, newLazy(func() (*parserNetwork, error) {
		n, err := loadParser(e, folder)
		if err != nil {
			return nil, bundleError("parser", folder, err)
		}
		return n, nil
	})}
}

func loadParser(e *Engine, folder string) (n *parserNetwork, err error) {
	e.runtime.start()
	n = &parserNetwork{}
	if n.bundle, err = openBundle("parser", folder, &n.parserManifest); err != nil {
		return nil, err
	}
	if n.tokenizer, err = loadTokenizer(n.bundle); err != nil {
		return nil, err
	}
	if err := n.readLabels(); err != nil {
		return nil, err
	}
	if _, err := e.target(); err != nil {
		return nil, err
	}
	n.session, err = openSession(n.bundle, "parser", target{},
		[]string{"ids", "ends", "spelling", "scripts", "tag_range"}, []string{"tags", "lemmas", "arcs", "relations"})
	return n, err
}

func (n *parserNetwork) readLabels() error {
	content, err := fs.ReadFile(n.bundle.files, "labels.json")
	if err != nil {
		return err
	}
	var file struct {
		Relations []string
		Tags      [][2]string
		Scripts   [][5]string
	}
	if err := json.Unmarshal(content, &file); err != nil || n.SpellingBuckets == 0 || !slices.Contains(file.Relations, "root") {
		return errors.Join(errors.New("labels.json or manifest.json is damaged"), err)
	}
	n.relations, n.labels = file.Relations, map[string]*parserLabels{}
	for i, entry := range file.Tags {
		if n.labels[entry[0]] == nil {
			n.labels[entry[0]] = &parserLabels{firstTag: int32(i), scripts: map[string][]lemmaScript{}}
		}
		part, features, _ := strings.Cut(entry[1], " ")
		own := n.labels[entry[0]]
		own.tags = append(own.tags, tag{part, syntax.Features(strings.ReplaceAll(features, " ", "|"))})
	}
	for i, entry := range file.Scripts {
		if own := n.labels[entry[0]]; own != nil {
			own.scripts[entry[3]] = append(own.scripts[entry[3]], lemmaScript{int32(i), entry[1], entry[2], entry[3], entry[4]})
		}
	}
	return nil
}

// Describe loads the model and says what it is.
func (p *Parser) Describe(ctx context.Context) (string, error) {
	n, err := p.network.get(ctx)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%d layers of %d and an LSTM, %d pieces, for %s", n.Encoder.Layers, n.Encoder.Width,
		len(n.tokenizer.pieces), strings.Join(n.bundle.Languages, ", ")), nil
}

// Parse implements model.Parser.
func (p *Parser) Parse(ctx context.Context, sentences []*syntax.Sentence, inflector func(language string) syntax.Inflector) error {
	n, err := p.network.get(ctx)
	if err != nil {
		return err
	}
	return p.queue.each(ctx, len(sentences), func(i int) error {
		s := sentences[i]
		return n.parse(ctx, s, inflector(s.Language))
	})
}

// parse labels a sentence. Its clause number is kept from the network, and hangs on the root. A sentence
// that is longer than the window is parsed in parts, which hang on the first one's root with no confidence.
func (n *parserNetwork) parse(ctx context.Context, s *syntax.Sentence, inflector syntax.Inflector) error {
	labels := n.labels[s.Language]
	if labels == nil {
		return fmt.Errorf("the parser bundle does not know the language %q", s.Language)
	}
	pieces := n.piecesOf(s.Tokens)
	first := s.First() % max(1, len(s.Tokens))
	for from, to := first, 0; from < len(s.Tokens); from = to {
		to = from + fitting(s.Tokens[from:], pieces[from:], n.bundle.Window-2)
		part := s.Tokens[from:to]
		inputs, scripts := n.inputs(s.Language, part, pieces[from:to])
		outputs, err := n.session.run(ctx, inputs...)
		if err != nil {
			return err
		}
		if len(outputs[3].shape) != 3 || int(outputs[3].shape[2]) != len(n.relations) {
			return errors.New("the parser's outputs do not match its labels")
		}
		n.setArcs(part, outputs[2], outputs[3])
		for i := range part {
			t := &part[i]
			features := labels.setTag(t, outputs[0].row(i+1))
			setMorphology(t, likelyLemmas(t.Text, scripts[i], outputs[1].row(i+1)), features, inflector)
			if t.Head != syntax.NoHead {
				t.Head += from
			} else if from > first {
				t.Head, t.Relation, t.Confidence.Head = s.Root(), "parataxis", 0
			}
		}
	}
	for i := range first {
		t := &s.Tokens[i]
		t.Lemma, t.Tag, t.Head, t.Relation = t.Text, "PUNCT", s.Root(), "punct"
		if t.Confidence = (syntax.Confidence{Lemma: 1, Tag: 1, Features: 1, Head: 1, Relation: 1}); t.Word {
			t.Tag, t.Relation = "X", "dep"
		}
	}
	s.Parsed = true
	return nil
}
