package lt

import (
	"embed"

	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// Files holds the rules, messages and word lists, under "data".
//
//go:embed data
var Files embed.FS

// Grammar is the code that the Lithuanian rules call.
var Grammar = pattern.Grammar{
	Inflector: Inflector,
	TreeTests: map[string]func(*pattern.Rules, *syntax.Sentence, int) bool{
		"finite":     ofForm("VerbForm=Fin"),
		"infinitive": ofForm("VerbForm=Inf"),
		"gerund":     ofForm("VerbForm=Ger"),
		"half":       ofForm("VerbForm=Conv"),
		// A definite participle is the name of a thing: apdraustasis, gyvenamoji.
		"active":    ofForm("Definite=Ind|Voice=Act"),
		"passive":   ofForm("Definite=Ind|Voice=Pass"),
		"predicate": treeTest(sentence.predicate),
		"agent":     treeTest(sentence.agent),
		"action":    treeTest(func(s sentence, i int) bool { return s.action(i) != "" }),
		"deed":      treeTest(sentence.deed),
		"attribute": treeTest(sentence.attribute),
		"bounded":   treeTest(sentence.bounded),
		"necessary": treeTest(sentence.necessary),
		"denial":    treeTest(sentence.denial),
		"chain":     treeTest(sentence.startsChain),
		"nested":    treeTest(sentence.nested),
		"series":    treeTest(sentence.longSeries),
	},
	Functions: map[string]func(pattern.Call) (string, bool){
		"like": func(c pattern.Call) (string, bool) {
			form := matched(c.Match).like(c.Run.From, c.Args[0])
			return form, form != ""
		},
		"infinitive": func(c pattern.Call) (string, bool) { return verbOfNecessity(syntax.Fold(c.Text)) },
		"negated": func(c pattern.Call) (string, bool) {
			form := matched(c.Match).formOf(c.Run.From, "Polarity=Neg")
			return form, form != ""
		},
	},
	Recasts: map[string]func(pattern.Match, []string) (prose.Script, bool){
		"relative-clause":    recast(sentence.relativeClause),
		"leading-participle": recast(sentence.leadingParticiple),
		"when-clause":        recast(sentence.whenClause),
		"gerund-clause":      recast(sentence.gerundClause),
		"purpose-clause":     recast(sentence.purposeClause),
		"since-the-day":      recast(sentence.sinceTheDay),
		"time-clause":        recast(sentence.timeClause),
		"during":             recast(sentence.during),
		"to-do":              recast(sentence.toDo),
		"sees-to-it":         recast(sentence.seesToIt),
		"how-it-is-done":     recast(sentence.howItIsDone),
		"plain-verb":         recast(sentence.plainVerb),
		"plain-passive":      recast(sentence.plainPassive),
		"may-be-done":        recast(sentence.mayBeDone),
		"active-voice":       recast(sentence.activeVoice),
		"subject-first":      recast(sentence.subjectFirst),
		"as-laid-down":       recast(sentence.asLaidDown),
		"according-to":       recast(sentence.accordingTo),
		"citation-last":      recast(sentence.citationLast),
		"vertical-list":      recast(sentence.verticalList),
		"split":              recast(sentence.split),
		"split-short":        recast(sentence.splitShort),
	},
	Swap:     swap,
	SameForm: sameForm,
}

func matched(m pattern.Match) sentence { return sentence{m.Sentence, m.Rules, m.Captures} }

func treeTest(test func(sentence, int) bool) func(*pattern.Rules, *syntax.Sentence, int) bool {
	return func(rules *pattern.Rules, s *syntax.Sentence, i int) bool { return test(sentence{s, rules, nil}, i) }
}

func ofForm(wanted syntax.Features) func(*pattern.Rules, *syntax.Sentence, int) bool {
	return treeTest(func(s sentence, i int) bool { return s.verbIs(i, wanted) })
}

// recast calls a rewrite on the token that the pattern has captured as "x".
func recast(rewrite func(sentence, int) prose.Script) func(pattern.Match, []string) (prose.Script, bool) {
	return func(m pattern.Match, _ []string) (prose.Script, bool) {
		script := rewrite(matched(m), m.Captures["x"].From)
		return script, !script.IsZero()
	}
}
