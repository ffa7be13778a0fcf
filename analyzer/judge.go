package analyzer

import (
	"context"
	"slices"
	"strings"

	"plainly/analyzer/language"
	"plainly/analyzer/model"
	"plainly/analyzer/settings"
)

const (
	defaultReview = 0.5
	// stride is how many sentences are scored between two reports of progress.
	stride = 128
)

// Inherit gives sentences the results that they had in an earlier version, if there is one that this analyzer judged in
// whole or in part, and returns how many others there are. An edit then scores only the sentences that it changed.
func (a *Analyzer) Inherit(d, earlier *Document) (pending int) {
	known := map[sentenceKey]*Sentence{}
	if earlier != nil && earlier.splitBy == a {
		known = make(map[sentenceKey]*Sentence, len(earlier.Sentences))
		for i := range earlier.Sentences {
			if s := &earlier.Sentences[i]; s.Scored() {
				known[sentenceKey{s.Language, s.Text, s.Exempt}] = s
			}
		}
	}
	for i := range d.Sentences {
		s := &d.Sentences[i]
		if same := known[sentenceKey{s.Language, s.Text, s.Exempt}]; same != nil {
			s.Prediction, s.judged, s.Verdict, s.own = same.Prediction, same.judged, same.Verdict, same.own
			s.Hints = d.placed(s, s.own.found)
		} else if s.Verdict == "" {
			pending++
		}
	}
	return pending
}

// Judge gives every sentence its verdict and hints. It calls progress, if set, whenever more have theirs.
func (a *Analyzer) Judge(ctx context.Context, d *Document, progress func(done, total int)) error {
	return a.judgeAll(ctx, d, complete, progress)
}

// Sketch is Judge without the hints that need a parse, for findings that must keep up with typing.
// It reports whether Judge would add anything.
func (a *Analyzer) Sketch(ctx context.Context, d *Document, progress func(done, total int)) (more bool, err error) {
	err = a.judgeAll(ctx, d, wordsOnly, progress)
	return slices.ContainsFunc(d.Sentences, func(s Sentence) bool { return s.own.depth == wordsOnly }), err
}

func (a *Analyzer) judgeAll(ctx context.Context, d *Document, wanted depth, progress func(done, total int)) error {
	var pending []*Sentence
	findings := 0
	for i := range d.Sentences {
		if s := &d.Sentences[i]; s.Verdict != Unchecked && s.own.depth < wanted {
			pending = append(pending, s)
		} else {
			findings += s.findings()
		}
	}
	// The first stride is short, so that the top of a document gets its findings at once.
	for done, size := 0, stride/8; done < len(pending); size = stride {
		next := pending[done:min(done+size, len(pending))]
		for _, s := range next {
			if findings >= MaxFindings {
				s.own.depth = skipped
			}
		}
		if err := a.judge(ctx, d, next, wanted); err != nil {
			return err
		}
		for _, s := range next {
			findings += s.findings()
		}
		if done += len(next); progress != nil {
			progress(done, len(pending))
		}
	}
	d.noteSkipped()
	if !d.lone && !d.surveyed {
		d.surveyed = true
		a.addDocumentHints(d)
	}
	return nil
}

// JudgeLines scores many lines from SplitLine together, which keeps every core busy.
func (a *Analyzer) JudgeLines(ctx context.Context, lines []*Document) error {
	var sentences []*Sentence
	for _, d := range lines {
		for i := range d.Sentences {
			sentences = append(sentences, &d.Sentences[i])
		}
	}
	return a.score(ctx, sentences)
}

// JudgeSentences gives some of a document's sentences their verdicts and their own hints.
func (a *Analyzer) JudgeSentences(ctx context.Context, d *Document, sentences ...*Sentence) error {
	return a.judge(ctx, d, sentences, complete)
}

func (a *Analyzer) judge(ctx context.Context, d *Document, sentences []*Sentence, wanted depth) error {
	if err := a.score(ctx, sentences); err != nil || d.lone {
		return err
	}
	return a.addHints(ctx, d, sentences, wanted)
}

func (a *Analyzer) score(ctx context.Context, sentences []*Sentence) error {
	readings, texts := make([][]string, len(sentences)), map[string][]string{}
	for i, s := range sentences {
		if s.Verdict == "" {
			readings[i] = a.readings(s)
			texts[s.Language] = append(texts[s.Language], readings[i]...)
		}
	}
	predictions := map[string][]model.Prediction{}
	for code, own := range texts {
		var err error
		if predictions[code], err = a.classifier.Predict(ctx, code, own); err != nil {
			return err
		}
	}
	for i, s := range sentences {
		if count := len(readings[i]); count > 0 {
			a.conclude(s, readings[i], predictions[s.Language][:count])
			predictions[s.Language] = predictions[s.Language][count:]
		}
	}
	return nil
}

func (a *Analyzer) conclude(s *Sentence, texts []string, predictions []model.Prediction) {
	s.Prediction, s.judged = predictions[0], texts[0]
	last := len(texts) - 1
	if s.Wording = min(s.Wording, predictions[last].Wording); predictions[last].Score < s.Score {
		s.Score, s.judged = predictions[last].Score, texts[last]
	}
	s.Verdict = a.verdict(s)
}

func (a *Analyzer) verdict(s *Sentence) Verdict {
	review, hard := defaultReview, s.Hard
	if set := a.Settings.Thresholds.Hard; set != nil {
		review, hard = min(review, *set), *set
	}
	if set := a.Settings.Thresholds.Review; set != nil {
		review, hard = *set, max(hard, *set)
	}
	switch {
	case s.Exempt:
	case s.Score > hard && a.Settings.Enabled(settings.HardSentence):
		return Hard
	case s.Score > review && a.Settings.Enabled(settings.ReviewSentence):
		return Review
	}
	return Plain
}

// hardestScores returns, for each text, the score of its hardest sentence or list item.
func (a *Analyzer) hardestScores(ctx context.Context, code string, texts []string) ([]float64, error) {
	var sentences []*Sentence
	var owners []int
	for i, text := range texts {
		for line := range strings.SplitSeq(text, "\n") {
			line = strings.TrimPrefix(line, "- ")
			for _, span := range language.Sentences(line, code) {
				sentences, owners = append(sentences, &Sentence{Text: span.Of(line), Language: code}), append(owners, i)
			}
		}
	}
	err := a.score(ctx, sentences)
	scores := make([]float64, len(texts))
	for i, s := range sentences {
		scores[owners[i]] = max(scores[owners[i]], s.Score)
	}
	return scores, err
}
