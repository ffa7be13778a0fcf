package lt

import (
	"strings"

	"plainly/analyzer/syntax"
)

var nounModels = []model{
	{"masis", "laikymasis", true}, {"imas", "gavimas", true}, {"ymas", "prašymas", true}, {"umas", "gerumas", true},
	{"izmas", "turizmas", true}, {"istas", "turistas", true}, {"ininkas", "darbininkas", true},
	{"tojas", "mokytojas", true}, {"ėjas", "gavėjas", true}, {"toja", "mokytoja", true}, {"ėja", "gavėja", true},
	{"ija", "komisija", true}, {"ika", "fizika", true}, {"ybė", "valstybė", true}, {"ystė", "draugystė", true},
	{"elis", "namelis", true}, {"ėlis", "namelis", true}, {"elė", "teisė", true}, {"ėlė", "teisė", true},
	{"ukas", "gavimas", true}, {"orius", "direktorius", true},
	{"ienė", "teisė", true}, {"aitė", "draugystė", true}, {"ytė", "draugystė", true}, {"ūtė", "draugystė", true},
	{"aitis", "mokestis", true}, {"vičius", "direktorius", true}, {"skas", "gavimas", true}, {"ckas", "gavimas", true},
	{"jas", "mokytojas", false}, {"ias", "kelias", false}, {"as", "gavimas", false},
	{"tis", "mokestis", false}, {"dis", "žodis", false}, {"is", "namelis", false}, {"ys", "pirkinys", false},
	{"ius", "direktorius", false}, {"us", "turgus", false}, {"uo", "asmuo", false}, {"ai", "pinigai", false},
	{"a", "fizika", false}, {"tė", "draugystė", false}, {"ė", "teisė", false}, {"os", "pajamos", false},
}

// surnameEndings stand in for the dictionary's surnames, which are too many to list.
var surnameEndings = strings.Fields("auskas inskas anskas ickas eckas avičius evičius aitis ienė aitė ytė ūtė")

// shortestHead is the least length, in bytes, of a compound's last part. Shorter words end others by chance.
const shortestHead = 6

// nounParadigm returns nil for a word that is not known to be a noun. The gender chooses between homographs.
func nounParadigm(lemma, gender string, guess bool) paradigm {
	marks := []byte{masculineMark, feminineMark, nameMark}
	if gender == "Fem" {
		marks[0], marks[1] = marks[1], marks[0]
	}
	if p := lookUp(lemma).paradigm(marks...); p != nil {
		return p
	}
	if p := modelled(lemma, nounModels, false, marks...); p != nil {
		return p
	}
	for at := len("ne"); at <= len(lemma)-shortestHead; at++ {
		if p := lookUp(lemma[at:]).paradigm(marks[:2]...); p != nil {
			return p
		}
	}
	return modelled(lemma, nounModels, guess, marks...)
}

func nounSlot(features syntax.Features) int {
	switch {
	case features.Has("Case=Voc|Number=Sing"):
		return vocativeSlot
	case features.Has("Case=Voc|Number=Plur"):
		return caseCount
	}
	return caseSlot(features)
}
