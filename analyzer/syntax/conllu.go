package syntax

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

const conlluColumns = 10

// CoNLLU returns a parsed sentence in that format, with its text and the blank line that ends it.
// The last column holds the confidences.
func (s *Sentence) CoNLLU() string {
	var out strings.Builder
	fmt.Fprintf(&out, "# text = %s\n", s.Text)
	for i := range s.Tokens {
		t, c := &s.Tokens[i], s.Tokens[i].Confidence
		fmt.Fprintf(&out, "%d\t%s\t%s\t%s\t_\t%s\t%d\t%s\t_\tFeaturesConf=%.2f|HeadConf=%.2f|LemmaConf=%.2f|RelationConf=%.2f|",
			i+1, t.Text, t.Lemma, t.Tag, cmp.Or(t.Features, "_"), t.Head+1, t.Relation, c.Features, c.Head, c.Lemma, c.Relation)
		if i+1 < len(s.Tokens) && s.Tokens[i+1].Start == t.End {
			out.WriteString("SpaceAfter=No|")
		}
		fmt.Fprintf(&out, "TagConf=%.2f\n", c.Tag)
	}
	return out.String() + "\n"
}

// ReadCoNLLU returns the sentences in the lines of a treebank, each with a space between its tokens. A label that the
// treebank does not give is empty.
func ReadCoNLLU(lines []string) ([]*Sentence, error) {
	var sentences []*Sentence
	s := &Sentence{Parsed: true}
	for number, line := range append(lines[:len(lines):len(lines)], "") {
		var err error
		switch cells := strings.Split(line, "\t"); {
		case strings.TrimSpace(line) == "" && len(s.Tokens) > 0:
			sentences, err = append(sentences, s), s.checkTree()
			s = &Sentence{Parsed: true}
		case strings.TrimSpace(line) == "" || line[0] == '#':
		case len(cells) != conlluColumns:
			err = fmt.Errorf("it has %d columns, and CoNLL-U has %d, with tabs between them", len(cells), conlluColumns)
		case !strings.ContainsAny(cells[0], "-."):
			err = s.addRow(cells)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number+1, err)
		}
	}
	return sentences, nil
}

func (s *Sentence) addRow(cells []string) error {
	head, err := strconv.Atoi(cells[6])
	if err != nil || cells[0] != strconv.Itoa(len(s.Tokens)+1) || cells[1] == "" {
		return fmt.Errorf("it is not word %d with a form and the number of its head", len(s.Tokens)+1)
	}
	given := func(cell string) string { return strings.TrimPrefix(cell, "_") }
	if s.Text != "" {
		s.Text += " "
	}
	s.Text += cells[1]
	t := newToken(s.Text, len(s.Text)-len(cells[1]), len(s.Text))
	t.Lemma, t.Tag, t.Features, t.Head, t.Relation = given(cells[2]), given(cells[3]), Features(given(cells[5])), head-1, cells[7]
	t.Confidence = Confidence{1, 1, 1, 1, 1}
	s.Tokens = append(s.Tokens, t)
	return nil
}

func (s *Sentence) checkTree() error {
	heads := []int{0}
	for i := range s.Tokens {
		t := &s.Tokens[i]
		if t.Head < NoHead || t.Head >= len(s.Tokens) || (t.Head == NoHead) != t.Is("root") {
			return fmt.Errorf("in the sentence that ends here, the head of word %d does not fit", i+1)
		}
		heads = append(heads, t.Head+1)
	}
	if cycleIn(heads) != nil {
		return fmt.Errorf("the sentence that ends here is not a tree")
	}
	return nil
}
