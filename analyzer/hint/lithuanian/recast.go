package lithuanian

// Match is the tokens that a pattern has matched, with the rest of their sentence.
type Match struct {
	Before, Tokens, After []Token
	// Arguments come from the replacement that calls the recast.
	Arguments []string
	Lists     Lists
}

// Recasts rewrite a match. Each returns nothing unless it is sure of the grammar and of the sense.
var Recasts = map[string]func(Match) string{
	"relative-clause":    recast((*sentence).relativeClause),
	"leading-participle": recast((*sentence).leadingParticiple),
	"when-clause":        recast((*sentence).whenClause),
	"gerund-clause":      recast((*sentence).gerundClause),
	"dative-clause":      recast((*sentence).dativeClause),
	"purpose-clause":     recast((*sentence).purposeClause),
	"since-the-day":      recast((*sentence).sinceTheDay),
	"time-clause":        recast((*sentence).timeClause),
	"during":             recast((*sentence).during),
	"how-it-is-done":     recast((*sentence).howItIsDone),
	"plain-verb":         recast((*sentence).plainVerb),
	"plain-passive":      recast((*sentence).plainPassive),
	"decision":           recast((*sentence).decision),
	"may-be-done":        recast((*sentence).mayBeDone),
	"must-be-done":       recast((*sentence).mustBeDone),
	"active-voice":       recast((*sentence).activeVoice),
	"as-laid-down":       recast((*sentence).asLaidDown),
	"under-the-law":      recast((*sentence).underTheLaw),
	"according-to":       recast((*sentence).accordingTo),
	"in-keeping-with":    recast((*sentence).inKeepingWith),
	"citation-last":      recast((*sentence).citationLast),
	"cited-last":         recast((*sentence).citedLast),
	"to-do":              recast((*sentence).toDo),
	"sees-to-it":         recast((*sentence).seesToIt),
	"subject-first":      recast((*sentence).subjectFirst),
	"vertical-list":      recast((*sentence).verticalList),
	"split":              recast((*sentence).split),
	"split-short":        recast((*sentence).splitShort),
	"verb":               func(m Match) string { return m.sentence().verbLike(m.Arguments[0]) },
	"word":               func(m Match) string { return m.sentence().wordLike(m.Arguments[0]) },
}

func (m Match) sentence() *sentence { return newSentence(m.Before, m.Tokens, m.After, m.Lists) }

func recast(rewrite func(*sentence) string) func(Match) string {
	return func(m Match) string { return rewrite(m.sentence()) }
}

// verbLike writes a verb of the lexicon in the form of the match's first word.
func (s *sentence) verbLike(name string) string {
	v := newWord(Token{Text: name}).as(infinitive).verb
	if v == nil {
		return ""
	}
	return v.like(s.at(s.from).best())
}

// wordLike writes a noun or an adjective of the lexicon in the case, number and gender of the match's first word.
func (s *sentence) wordLike(name string) string {
	r := newWord(Token{Text: name}).as(noun | adjective)
	if r.paradigm == nil || s.at(s.from).best().definite {
		return ""
	}
	return r.paradigm.inflect(r.stem, s.at(s.from).best().forms)
}

// mustBeDone spells out a participle of necessity: "grąžintina" as "reikia grąžinti".
func (s *sentence) mustBeDone() string {
	r := s.at(s.from).best()
	if r.verb == nil || r.negated {
		return ""
	}
	return spaced("reikia", r.verb.name())
}
