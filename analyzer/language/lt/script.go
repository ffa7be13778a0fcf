package lt

import (
	"maps"
	"slices"

	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// none is the script of a rewrite that is not sure. Whatever is built from it is none too.
var none prose.Script

// say writes new words. An empty form, which is how the inflector abstains, gives none.
var say = prose.Insert

func spaced(parts ...prose.Script) prose.Script {
	var whole prose.Script
	for _, part := range parts {
		switch {
		case part.IsZero():
			return none
		case whole.Text() == "" || part.Text() == "" || part.Text()[0] == ',':
			whole = prose.Concat(whole, part)
		default:
			whole = prose.Concat(whole, say(" "), part)
		}
	}
	return whole
}

// text writes a run with some of its words in new forms, for a place that need not open the sentence.
func (s sentence) text(r syntax.Run, forms map[int]string) prose.Script {
	var edits []prose.Edit
	for _, i := range slices.Sorted(maps.Keys(forms)) {
		form := forms[i]
		if form == "" || !r.Holds(i) {
			return none
		}
		if s.at(i).Capitalised() {
			form = syntax.UpperFirst(form)
		}
		if form != s.at(i).Text {
			edits = append(edits, prose.Edit{Span: s.at(i).Shift(-s.Span(r).Start), Text: form})
		}
	}
	script := s.Copy(r).Edit(edits...)
	if first := s.at(r.From); r.From == s.First() && first.Tag != "PROPN" && !syntax.AllUpper(first.Text) && !s.opensName(r.From) {
		return script.LowerFirst()
	}
	return script
}

// opensName reports whether the first word of a sentence would have its capital anywhere.
func (s sentence) opensName(i int) bool {
	for j := i; s.caseOf(j) == "Gen" && (s.noun(j) || s.at(j).Tag == "ADJ"); j++ {
		if s.listed("@named", j+1) && s.at(j+1).Features.Has("Number=Sing") {
			return true
		}
	}
	return s.listed("@name", i) || s.rules.Is("@name", s.at(i).Lower) || s.rules.Is("@name", s.at(i).Lower+"_"+s.lemma(i+1))
}

func (s sentence) words(from, to int) prose.Script { return s.text(run(from, to), nil) }

// instead writes a form in the place of one word.
func (s sentence) instead(i int, form string) prose.Script {
	if form == "" {
		return none
	}
	return s.Reword(syntax.One(i), form)
}

// replace returns the whole sentence with new parts in the place of a run.
func (s sentence) replace(r syntax.Run, parts ...prose.Script) prose.Script {
	script, span := spaced(parts...), s.Span(r)
	if script.IsZero() {
		return none
	}
	if r.From == s.First() && s.at(r.From).Capitalised() {
		script = script.UpperFirst()
	}
	return prose.Concat(prose.Copy(s.Text, prose.Span{End: span.Start}), script, prose.Copy(s.Text, prose.Span{Start: span.End, End: len(s.Text)}))
}

// closing is replace for parts that end in a clause, which a comma must close.
func (s sentence) closing(r syntax.Run, parts ...prose.Script) prose.Script {
	if !s.pause(r.To) {
		parts = append(parts, say(","))
	}
	return s.replace(r, parts...)
}

// asClause is replace for parts that are a clause, with a comma on each side.
func (s sentence) asClause(r syntax.Run, parts ...prose.Script) prose.Script {
	if !s.pause(r.From - 1) {
		parts = append([]prose.Script{say(",")}, parts...)
	}
	return s.closing(r, parts...)
}
