package inference

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/sugarme/tokenizer/model/unigram"
	"golang.org/x/text/unicode/norm"
)

const (
	wordMark = "▁"
	// rememberedFields bounds the memory of both caches, ours and the Unigram model's own.
	rememberedFields = 50_000
)

// tokenizer repeats Vocabulary.field in models/training. It uses only the library's Unigram model, because the
// library's full pipeline panics on CRLF and on decomposed accents.
type tokenizer struct {
	pieces  []unigram.TokenScore
	unknown int
	fold    *strings.Replacer

	mu     sync.Mutex
	model  *unigram.Unigram
	fields map[string][]int32
}

func loadTokenizer(b *bundle) (*tokenizer, error) {
	content, err := fs.ReadFile(b.files, "tokenizer.json")
	if err != nil {
		return nil, err
	}
	var file struct {
		Model struct {
			Type    string   `json:"type"`
			Unknown int      `json:"unk_id"`
			Vocab   [][2]any `json:"vocab"`
		} `json:"model"`
	}
	if err := json.Unmarshal(content, &file); err != nil || file.Model.Type != "Unigram" {
		return nil, errors.Join(errors.New("tokenizer.json does not hold a Unigram model"), err)
	}
	t := &tokenizer{unknown: file.Model.Unknown, pieces: make([]unigram.TokenScore, len(file.Model.Vocab))}
	for i, entry := range file.Model.Vocab {
		t.pieces[i].Token, _ = entry[0].(string)
		t.pieces[i].Score, _ = entry[1].(float64)
	}
	var pairs []string
	for from, to := range b.Fold {
		pairs = append(pairs, from, to)
	}
	t.fold = strings.NewReplacer(pairs...)
	return t, t.forget()
}

// forget starts both caches anew; the model's can be emptied only by building it again.
func (t *tokenizer) forget() (err error) {
	t.fields = map[string][]int32{}
	t.model, err = unigram.NewUnigramBuilder().Vocab(t.pieces).UnkID(t.unknown).Build()
	return err
}

// encode returns the ids of each field of a text. Callers must not change them.
func (t *tokenizer) encode(text string) ([][]int32, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.fields) > rememberedFields {
		if err := t.forget(); err != nil {
			return nil, err
		}
	}
	fields := strings.Fields(text)
	encoded := make([][]int32, len(fields))
	for i, field := range fields {
		ids, known := t.fields[field]
		if !known {
			var err error
			if ids, err = t.encodeField(field); err != nil {
				return nil, fmt.Errorf("tokenizing: %w", err)
			}
			t.fields[strings.Clone(field)] = ids
		}
		encoded[i] = ids
	}
	return encoded, nil
}

func (t *tokenizer) encodeField(field string) ([]int32, error) {
	var ids []int32
	for word := range strings.FieldsSeq(t.fold.Replace(norm.NFKC.String(field))) {
		// Cutting after "<" keeps a literal </s> from matching the special piece.
		for chunk := range strings.SplitAfterSeq(wordMark+word, "<") {
			tokens, err := t.model.Tokenize(chunk)
			if err != nil {
				return nil, err
			}
			for _, token := range tokens {
				ids = append(ids, int32(token.Id))
			}
		}
	}
	return ids, nil
}

func (t *tokenizer) isWordMark(id int32) bool { return t.pieces[id].Token == wordMark }

// decode returns the text of ids, and false if one of them is unknown.
func (t *tokenizer) decode(ids []int32) (string, bool) {
	var text strings.Builder
	for _, id := range ids {
		if int(id) == t.unknown || int(id) >= len(t.pieces) {
			return "", false
		}
		text.WriteString(t.pieces[id].Token)
	}
	return strings.TrimSpace(strings.ReplaceAll(text.String(), wordMark, " ")), true
}
