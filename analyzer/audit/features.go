package audit

import (
	"math"
	"strings"
	"unicode/utf8"

	"gonum.org/v1/gonum/stat"

	"plainly/analyzer/hint"
	"plainly/analyzer/prose"
)

const longWordLetters = 12

var featureNames = [...]string{
	"words", "words of 12 letters or more", "commas",
	"formal markers per 100 words", "relative markers per 100 words", "nominalisations",
}

// Feature compares a surface mark's mean in the flagged sentences with that in the others.
type Feature struct {
	Name    string  `json:"name"`
	Flagged float64 `json:"flagged"`
	Others  float64 `json:"others"`
	CohensD float64 `json:"cohens_d"`
}

// features is empty unless there are two sentences of each class to compare.
func features(members []member) []Feature {
	var flagged, others [len(featureNames)][]float64
	for _, m := range members {
		class := &others
		if m.Verdict.Flagged() {
			class = &flagged
		}
		for i, value := range surface(m) {
			class[i] = append(class[i], value)
		}
	}
	found := []Feature{}
	n, m := float64(len(flagged[0])), float64(len(others[0]))
	for i := 0; i < len(featureNames) && n > 1 && m > 1; i++ {
		a, varianceA := stat.MeanVariance(flagged[i], nil)
		b, varianceB := stat.MeanVariance(others[i], nil)
		feature := Feature{Name: featureNames[i], Flagged: a, Others: b}
		if pooled := math.Sqrt(((n-1)*varianceA + (m-1)*varianceB) / (n + m - 2)); pooled > 0 {
			feature.CohensD = (a - b) / pooled
		}
		found = append(found, feature)
	}
	return found
}

func surface(m member) [len(featureNames)]float64 {
	long := 0
	for _, word := range prose.Words(m.Text) {
		if utf8.RuneCountInString(word.Of(m.Text)) >= longWordLetters {
			long++
		}
	}
	formal, relative, nominal := hint.Features(m.analyzer.Read(m.Sentence))
	words := float64(m.Words)
	return [...]float64{
		words, float64(long), float64(strings.Count(m.Text, ",")),
		100 * float64(formal) / words, 100 * float64(relative) / words, float64(nominal),
	}
}
