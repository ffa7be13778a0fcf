package lt

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// join adds an ending to a stem that may be unknown. A final t or d is č or dž before ia, io, iu and their long forms.
func join(stem, ending string) string {
	if stem == "" || ending == "-" {
		return ""
	}
	rest, front := strings.CutPrefix(ending, "i")
	if next, _ := utf8.DecodeRuneInString(rest); !front || !strings.ContainsRune("aąouųū", next) {
		return stem + ending
	}
	switch {
	case endsWith(stem, "t"):
		return withoutLast(stem) + "č" + ending
	case endsWith(stem, "d"):
		return stem + "ž" + ending
	case endsWith(stem, "j"):
		return stem + rest
	}
	return stem + ending
}

// hardened undoes what join does to a stem's last sound.
func hardened(stem string) string {
	switch {
	case endsWith(stem, "č"):
		return withoutLast(stem) + "t"
	case endsWith(stem, "dž"):
		return withoutLast(stem)
	}
	return stem
}

func withoutLast(word string) string {
	_, size := utf8.DecodeLastRuneInString(word)
	return word[:len(word)-size]
}

func endsWith(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}
