package analyzer

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"plainly/analyzer/prose"
	"plainly/analyzer/settings"
)

// NoticeCode is the code of a finding about the document itself: a part that was not read, or a wrong ignore comment.
const NoticeCode = "notice"

// RankedFinding is a finding that can be weighed against those of other sentences and documents.
type RankedFinding struct {
	Finding
	// sentence is nil for a notice.
	sentence *Sentence
}

// Ranked returns a document's notices and the findings of some of its sentences, the most important first.
func (a *Analyzer) Ranked(d *Document, sentences []*Sentence) []RankedFinding {
	var ranked []RankedFinding
	for _, notice := range d.Notices {
		at := min(notice.Offset, len(d.Source))
		_, width := utf8.DecodeRuneInString(d.Source[at:])
		ranked = append(ranked, RankedFinding{Finding: Finding{
			Code: NoticeCode, Message: notice.Message, Severity: settings.Warning, Source: prose.Span{Start: at, End: at + width},
		}})
	}
	for _, s := range sentences {
		for _, finding := range a.Findings(s) {
			ranked = append(ranked, RankedFinding{finding, s})
		}
	}
	slices.SortStableFunc(ranked, MoreImportant)
	return ranked
}

// MoreImportant orders findings for a place that shows only the first so many. Within a severity, notices come first,
// then whole sentences, then hints; and those of harder sentences before the others.
func MoreImportant(a, b RankedFinding) int {
	severity := slices.Index(settings.Severities, a.Severity) - slices.Index(settings.Severities, b.Severity)
	if order := cmp.Or(severity, a.tier()-b.tier()); order != 0 || a.sentence == nil {
		return order
	}
	return Harder(a.sentence, b.sentence)
}

func (f RankedFinding) tier() int {
	switch f.Code {
	case NoticeCode:
		return 0
	case settings.HardSentence, settings.ReviewSentence:
		return 1
	}
	return 2
}
