package syntax

import (
	"cmp"
	"slices"
	"strings"
)

// Features are a word's grammatical features as CoNLL-U writes them, in order: "Case=Gen|Number=Plur".
type Features string

// Get returns a feature's value, or "".
func (f Features) Get(name string) string {
	for feature := range strings.SplitSeq(string(f), "|") {
		if len(feature) > len(name) && feature[len(name)] == '=' && feature[:len(name)] == name {
			return feature[len(name)+1:]
		}
	}
	return ""
}

// Has reports whether every wanted feature is there. "Mood=Cnd,Pot" has "Mood=Pot".
func (f Features) Has(wanted Features) bool {
	for feature := range strings.SplitSeq(string(wanted), "|") {
		name, value, _ := strings.Cut(feature, "=")
		if own := f.Get(name); own != value && (!strings.Contains(own, ",") || !slices.Contains(strings.Split(own, ","), value)) {
			return false
		}
	}
	return true
}

// With returns the features with some set anew. One with no value, as in "Tense=", is taken away.
func (f Features) With(changes Features) Features {
	var all []string
	for feature := range strings.SplitSeq(string(f), "|") {
		if name, _, found := strings.Cut(feature, "="); found && !strings.Contains("|"+string(changes), "|"+name+"=") {
			all = append(all, feature)
		}
	}
	for feature := range strings.SplitSeq(string(changes), "|") {
		if _, value, _ := strings.Cut(feature, "="); value != "" {
			all = append(all, feature)
		}
	}
	slices.SortFunc(all, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return Features(strings.Join(all, "|"))
}
