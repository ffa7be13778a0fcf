package en

import "plainly/analyzer/syntax"

// modals gives each its past, where that says no more than the time: "should" is not what "shall" was.
var modals = map[string]string{
	"can": "could", "will": "would", "may": "", "shall": "", "must": "", "could": "", "would": "", "might": "", "should": "", "ought": "",
}

func conjugate(lemma string, features syntax.Features) string {
	verbForm, mood, tense := features.Get("VerbForm"), features.Get("Mood"), features.Get("Tense")
	finite := verbForm == "Fin" || verbForm == ""
	if past, modal := modals[lemma]; modal {
		switch {
		case !finite || mood == "Imp":
			return ""
		case tense == "Past":
			return past
		}
		return lemma
	}
	slot := pastSlot
	switch {
	case verbForm == "Inf", finite && (mood == "Imp" || mood == "Sub" && tense != "Past"):
		return lemma
	case verbForm == "Ger", verbForm == "Part" && tense == "Pres":
		slot = gerundSlot
	case verbForm == "Part" && tense == "Past":
		slot = participleSlot
	case !finite || tense != "Pres" && tense != "Past":
		return ""
	case lemma == "be":
		return finiteBe(features)
	case tense == "Pres" && features.Has("Number=Sing|Person=3"):
		slot = thirdPersonSlot
	case tense == "Pres" && (features.Has("Number=Plur") || features.Has("Person=1") || features.Has("Person=2")):
		return lemma
	case tense == "Pres":
		return ""
	}
	return paradigmOf(lemma, verbMark).form(lemma, slot)
}

func finiteBe(features syntax.Features) string {
	var present, past string
	switch {
	case features.Has("Number=Plur") || features.Has("Person=2") || features.Has("Mood=Sub"):
		present, past = "are", "were"
	case features.Has("Number=Sing|Person=1"):
		present, past = "am", "was"
	case features.Has("Number=Sing|Person=3"):
		present, past = "is", "was"
	}
	if features.Has("Tense=Past") {
		return past
	}
	return present
}
