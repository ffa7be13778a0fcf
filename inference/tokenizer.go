package inference

import (
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	wordMark = "▁"
	// longestPiece is in bytes, and is part of the bundle format.
	longestPiece = 20
	// unknownPenalty puts a character that has no piece below the rarest piece.
	unknownPenalty = 10
)

// tokenizer repeats Vocabulary.field in models/training. The Unigram search is written out because the one Go library
// took a sixteenth of a check's time, and kept a cache without bound.
type tokenizer struct {
	pieces       []piece
	unknown      int32
	unknownScore float64
	// starts holds every piece's id, and -1 for any other start of a piece, so that a search can stop early.
	starts map[string]int32
	fold   *strings.Replacer
}

type piece struct {
	text  string
	score float64
}

func loadTokenizer(b *bundle) (*tokenizer, error) {
	content, err := fs.ReadFile(b.files, "tokenizer.json")
	if err != nil {
		return nil, err
	}
	var file struct {
		Model struct {
			Type    string   `json:"type"`
			Unknown int32    `json:"unk_id"`
			Vocab   [][2]any `json:"vocab"`
		} `json:"model"`
	}
	err = json.Unmarshal(content, &file)
	vocabulary := file.Model.Vocab
	if err != nil || file.Model.Type != "Unigram" || file.Model.Unknown < 0 || int(file.Model.Unknown) >= len(vocabulary) {
		return nil, errors.Join(errors.New("tokenizer.json does not hold a Unigram model"), err)
	}
	t := &tokenizer{unknown: file.Model.Unknown, pieces: make([]piece, len(vocabulary)), starts: make(map[string]int32, 2*len(vocabulary))}
	for id, entry := range vocabulary {
		p := &t.pieces[id]
		p.text, _ = entry[0].(string)
		p.score, _ = entry[1].(float64)
		t.starts[p.text], t.unknownScore = int32(id), min(t.unknownScore, p.score-unknownPenalty)
		for end := len(p.text) - 1; end > 0; end-- {
			if _, known := t.starts[p.text[:end]]; known {
				break
			}
			t.starts[p.text[:end]] = -1
		}
	}
	var pairs []string
	for from, to := range b.Fold {
		pairs = append(pairs, from, to)
	}
	t.fold = strings.NewReplacer(pairs...)
	return t, nil
}

// encode returns the ids of each field of a text.
func (t *tokenizer) encode(text string) [][]int32 {
	fields := strings.Fields(text)
	encoded := make([][]int32, len(fields))
	for i, field := range fields {
		for word := range strings.FieldsSeq(t.fold.Replace(norm.NFKC.String(field))) {
			// Cutting after "<" keeps a literal </s> from matching the special piece.
			for chunk := range strings.SplitAfterSeq(wordMark+word, "<") {
				encoded[i] = t.appendLikeliest(encoded[i], chunk)
			}
		}
	}
	return encoded
}

// appendLikeliest adds the pieces of the likeliest way to cut a text. Unknown characters in a row are one piece.
func (t *tokenizer) appendLikeliest(ids []int32, text string) []int32 {
	type cut struct {
		score     float64
		start, id int32
	}
	var short [48]cut
	best := append(short[:0], cut{})
	for range len(text) {
		best = append(best, cut{score: math.Inf(-1)})
	}
	for start := range text {
		offer := func(end int, id int32, score float64) {
			if score += best[start].score; score > best[end].score {
				best[end] = cut{score, int32(start), id}
			}
		}
		_, size := utf8.DecodeRuneInString(text[start:])
		for end := start + size; end <= min(len(text), start+longestPiece); end++ {
			id, starts := t.starts[text[start:end]]
			if starts && id >= 0 {
				offer(end, id, t.pieces[id].score)
			} else if end == start+size {
				offer(end, t.unknown, t.unknownScore)
			}
			if !starts {
				break
			}
		}
	}
	first := len(ids)
	for end := len(text); end > 0; end = int(best[end].start) {
		if id := best[end].id; id != t.unknown || len(ids) == first || ids[len(ids)-1] != id {
			ids = append(ids, id)
		}
	}
	slices.Reverse(ids[first:])
	return ids
}

func (t *tokenizer) isWordMark(id int32) bool { return t.pieces[id].text == wordMark }

// decode returns the text of ids, and false if one of them is unknown.
func (t *tokenizer) decode(ids []int32) (string, bool) {
	var text strings.Builder
	for _, id := range ids {
		if id == t.unknown || int(id) >= len(t.pieces) {
			return "", false
		}
		text.WriteString(t.pieces[id].text)
	}
	return strings.TrimSpace(strings.ReplaceAll(text.String(), wordMark, " ")), true
}
