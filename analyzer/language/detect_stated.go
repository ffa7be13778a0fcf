package language

// Reconcile weighs the language that markup states for each block, or "", against the guesses from their text,
// which it changes. Markup often comes from a template, so a sure guess stands. An unsure one gives way
// to the markup, unless most of the sure blocks under the same tag contradict it.
func Reconcile(guesses []Guess, stated []string) {
	trust := map[string]int{}
	for i, guess := range guesses {
		if guess.Sure && guess.Code == Stated(stated[i]).Code {
			trust[stated[i]]++
		} else if guess.Sure {
			trust[stated[i]]--
		}
	}
	for i, tag := range stated {
		if tag != "" && !guesses[i].Sure && trust[tag] >= 0 {
			guesses[i] = Stated(tag)
		}
	}
}

// Stated returns the sure guess for a language that is given by its code.
func Stated(code string) Guess {
	if !Supported(code) {
		code = ""
	}
	return Guess{Code: code, Sure: true}
}
