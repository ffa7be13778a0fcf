package inference

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/models"
)

var engine = New(context.Background(), Options{})

// pythonSamples are written by `python -m plainly_training samples`.
type pythonSamples struct {
	Trees  []struct{ Language, Tree string }
	Scores []struct {
		Language, Text string
		IDs            []int32
		Score          float64
	}
	Generated []struct {
		Language       string
		Source, Output []int32
		Search         search
	}
}

func samples(t *testing.T) (s pythonSamples) {
	content, err := os.ReadFile("../testdata/python.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &s))
	require.NotEmpty(t, s.Scores)
	require.NotEmpty(t, s.Generated)
	return s
}

func network(t *testing.T) *classifierNetwork {
	n, err := engine.Classifier.network.get(t.Context())
	require.NoError(t, err)
	return n
}

func TestIDsAndScoresMatchPython(t *testing.T) {
	for _, sample := range samples(t).Scores {
		fields := network(t).tokenizer.encode(sample.Text)
		assert.Equal(t, sample.IDs, slices.Concat(fields...), sample.Text)
		assert.NotContains(t, sample.IDs, network(t).Tokens.End, "a literal </s> stays text")
		scores, err := engine.Classifier.Probe(t.Context(), sample.Language, []string{sample.Text})
		require.NoError(t, err)
		// Processors round floating point differently, which can move an activation by one int8 step.
		assert.InDelta(t, sample.Score, scores[0], 0.02, sample.Text)
	}
}

func sampleTexts(t *testing.T) (texts []string) {
	for _, sample := range samples(t).Scores {
		texts = append(texts, sample.Text)
	}
	return texts
}

func TestAScoreNeverDependsOnItsBatch(t *testing.T) {
	texts := sampleTexts(t)
	together, err := engine.Classifier.Probe(t.Context(), "en", texts)
	require.NoError(t, err)
	for i, text := range texts {
		alone, err := engine.Classifier.Predict(t.Context(), "en", []string{text})
		require.NoError(t, err)
		assert.Equal(t, together[i], alone[0].Score)
		assert.Len(t, alone[0].Removal, len(strings.Fields(text)))
	}
}

func TestTheCUDAGraphAgreesWithTheCPUGraph(t *testing.T) {
	float := *network(t)
	require.NoError(t, float.open(target{float: true}))
	texts := sampleTexts(t)
	batched, err := float.logits(t.Context(), engine.queue, float.Calibration["hu"], texts)
	require.NoError(t, err)
	quantized, err := network(t).logits(t.Context(), engine.queue, float.Calibration["hu"], texts)
	require.NoError(t, err)
	for i, text := range texts {
		alone, err := float.logits(t.Context(), engine.queue, float.Calibration["hu"], []string{text})
		require.NoError(t, err)
		assert.InDelta(t, alone[0].score, batched[i].score, 1e-3, "padding changes nothing")
		assert.InDelta(t, quantized[i].score, batched[i].score, 0.3)
	}
}

func TestTheEndOfAVeryLongSentenceCounts(t *testing.T) {
	start := strings.Repeat("we go to the park and we play, ", 60)
	end := strings.Repeat("notwithstanding the aforementioned provisions, payment shall be effected forthwith, ", 12)
	predictions, err := engine.Classifier.Predict(t.Context(), "en", []string{start, start + end})
	require.NoError(t, err)
	assert.Greater(t, predictions[1].Score, predictions[0].Score)
	assert.Len(t, predictions[1].Removal, len(strings.Fields(start+end)))
}

func TestACancelledRunStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := engine.Classifier.Probe(ctx, "en", []string{"Never scored."})
	assert.ErrorIs(t, err, context.Canceled)
	_, err = engine.Rewriter.Propose(ctx, "en", "Never rewritten.", []int{0})
	assert.ErrorIs(t, err, context.Canceled)
}

// The floating-point graph has the same weights as PyTorch; the int8 one also rounds its activations.
func TestGenerationMatchesTransformersTokenForToken(t *testing.T) {
	network(t)
	m, err := loadMBART("", target{float: true})
	require.NoError(t, err)
	for _, sample := range samples(t).Generated {
		outputs, err := m.generate(t.Context(), engine.queue, sample.Search, m.Tokens.Languages[sample.Language], sample.Source)
		require.NoError(t, err)
		assert.Equal(t, sample.Output, outputs[0].ids)
	}
}

func TestTheRewriterProposesPlainerWords(t *testing.T) {
	proposals, err := engine.Rewriter.Propose(t.Context(), "en", "You must pay the fee prior to the visit.", []int{0, 5})
	require.NoError(t, err)
	require.Len(t, proposals, 1)
	assert.Equal(t, []any{5, 7, "before"}, []any{proposals[0].First, proposals[0].End, proposals[0].Text})
}

func copyOf(t *testing.T, kind string) string {
	files, err := fs.Sub(models.Embedded, kind)
	require.NoError(t, err)
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, files))
	return folder
}

func rewriteFile(t *testing.T, path, old, replacement string) {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Contains(t, string(content), old)
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(string(content), old, replacement, 1)), 0o600))
}

func TestBundlesLoadFromAFolderAndMatchTheirChecksums(t *testing.T) {
	own := New(t.Context(), Options{Classifier: copyOf(t, "classifier"), Rewriter: copyOf(t, "rewriter")})
	_, err := own.Classifier.Describe(t.Context())
	assert.NoError(t, err)
	_, err = own.Rewriter.Describe(t.Context())
	assert.NoError(t, err)
}

// The folder is a tiny bundle that stands for those that offices have stored. It must never be written again.
func TestABundleOfFormat1KeepsItsScores(t *testing.T) {
	stored := New(t.Context(), Options{Classifier: "testdata/classifier-format-1"})
	predictions, err := stored.Classifier.Predict(t.Context(), "en", []string{"You pay the fee, and you pay the fine."})
	require.NoError(t, err)
	assert.InDelta(t, 0.655, predictions[0].Score, 0.005)
	assert.Equal(t, 0.7, predictions[0].Hard)
	assert.Equal(t, predictions[0].Score, predictions[0].Wording, "its one output is both")
}

func TestADamagedBundleIsNamed(t *testing.T) {
	for _, damage := range [][4]string{
		{"classifier.onnx", "plainly", "plainlx", "classifier.onnx is damaged"},
		{"tokenizer.json", "Unigram", "Unigrax", "tokenizer.json is damaged"},
		{"manifest.json", "{", "", "manifest.json is damaged"},
		{"manifest.json", `"format_version": 1`, `"format_version": 2`, "upgrade Plainly"},
		{"manifest.json", `"kind": "classifier"`, `"kind": "rewriter"`, `its kind is "rewriter"`},
	} {
		folder := copyOf(t, "classifier")
		rewriteFile(t, filepath.Join(folder, damage[0]), damage[1], damage[2])
		_, err := New(t.Context(), Options{Classifier: folder}).Classifier.Describe(t.Context())
		assert.ErrorContains(t, err, folder)
		assert.ErrorContains(t, err, damage[3])
	}
}
