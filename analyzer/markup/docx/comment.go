package docx

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

// Comment is a note on a range of a document's text. Each line is a paragraph of the note.
type Comment struct {
	Span prose.Span
	// Quote is the range as it reads. It opens the note where the comment cannot sit on the text itself.
	Quote string
	Lines []string
}

// boundary is the start or the end of a comment's range, or both.
type boundary struct {
	place
	id           int
	starts, ends bool
}

// WithComments returns a copy of the file with the comments added. Runs are divided where a comment
// starts or ends; the text, its formatting and the earlier comments stay as they are.
func (d *Document) WithComments(comments []Comment) ([]byte, error) {
	changed := map[string]string{}
	if len(comments) == 0 {
		return d.archive.copyWith(changed)
	}
	if d.bodyEnd == 0 {
		return nil, damaged(d.main.name, errors.New("it has no body"))
	}
	ids := &identifiers{used: d.usedIDs}
	name, err := d.commentsPart(ids, changed)
	if err != nil {
		return nil, err
	}
	var boundaries []boundary
	notes := make([]note, len(comments))
	for i, comment := range comments {
		first, last, err := d.locate(comment.Span)
		if err != nil {
			return nil, err
		}
		if notes[i] = (note{ids.fresh(), comment.Lines}); first.shell != nil && first.shell == last.shell && comment.Quote != "" {
			notes[i].lines = append([]string{"“" + comment.Quote + "”"}, comment.Lines...)
		}
		boundaries = append(boundaries, d.boundaries(comment.Span, first, last, notes[i].id)...)
	}
	if changed[d.main.name], err = d.withBoundaries(boundaries, ids); err != nil {
		return nil, err
	}
	if err := d.addNotes(name, notes, changed); err != nil {
		return nil, err
	}
	return d.archive.copyWith(changed)
}

// locate returns the first and the last atom of a range of the text.
func (d *Document) locate(at prose.Span) (first, last *atom, err error) {
	from := sort.Search(len(d.atoms), func(i int) bool { return d.atoms[i].text.End > at.Start })
	to := sort.Search(len(d.atoms), func(i int) bool { return d.atoms[i].text.Start >= at.End }) - 1
	if at.Start < 0 || at.Start >= at.End || at.End > len(d.Text) || from > to || !utf8.ValidString(at.Of(d.Text)) {
		return nil, nil, fmt.Errorf("a comment's range, bytes %d to %d, is not a part of the document's text", at.Start, at.End)
	}
	return &d.atoms[from], &d.atoms[to], nil
}

func (d *Document) boundaries(at prose.Span, first, last *atom, id int) []boundary {
	from, to, placed := first.at(at.Start, true), last.at(at.End, false), true
	if first.shell != nil {
		from, _, _ = d.around(first.shell)
	}
	if last.shell != nil {
		_, to, placed = d.around(last.shell)
	}
	from, to = from.outsideRun(), to.outsideRun()
	switch {
	case !placed:
		return []boundary{{place{offset: d.bodyEnd, betweenBlocks: true}, id, true, true}}
	case from.offset == 0 || from.compare(to) >= 0:
		return []boundary{{to, id, true, true}}
	}
	return []boundary{{from, id, true, false}, {to, id, false, true}}
}

func (p place) compare(q place) int { return cmp.Or(p.offset-q.offset, p.split-q.split) }

// withBoundaries returns the main part with the boundaries written into it.
func (d *Document) withBoundaries(boundaries []boundary, ids *identifiers) (string, error) {
	// One comment's end goes before the next one's start.
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(boundaries, func(p, q boundary) int { return cmp.Or(p.compare(q.place), rank[p.starts]-rank[q.starts]) })
	w := marker{Document: d, ids: ids}
	if !d.main.bindsW {
		w.declaration = ` xmlns:w="` + d.main.namespace + `"`
	}
	for len(boundaries) > 0 {
		count := 1
		for count < len(boundaries) && boundaries[count].compare(boundaries[0].place) == 0 {
			count++
		}
		w.write(boundaries[:count])
		// Each division repeats its run's properties, which can be of any size.
		if boundaries = boundaries[count:]; w.out.Len() > 2*d.archive.tally.limits.Unpacked {
			return "", fmt.Errorf("%w: the commented copy would be too large; comment on fewer sentences with --top", prose.ErrPastLimit)
		}
	}
	w.copyUntil(len(d.main.content))
	return w.out.String(), nil
}

// marker copies the main part, and writes comments' boundaries on the way.
type marker struct {
	*Document
	ids *identifiers
	out strings.Builder
	// declaration goes on each new element where the prefix w is not the document's own.
	declaration string
	// done is how far the part has been copied. dividing is the w:t being divided, which has been written up to textDone.
	done, textDone int
	dividing       *atom
}

// write adds the boundaries that share a place.
func (w *marker) write(boundaries []boundary) {
	at := boundaries[0].place
	if at.atom == nil || at.atom != w.dividing {
		w.copyUntil(at.offset)
	}
	if at.atom != nil {
		if w.dividing == nil {
			w.dividing, w.textDone, w.done = at.atom, at.atom.text.Start, at.atom.element.End
		}
		w.writeTextUntil(at.split)
	}
	var before, after string
	switch {
	case at.run != nil:
		startTag := at.run.startTag.Of(w.main.content)
		before, after = "</"+tagName(startTag)+">", startTag+w.ids.renumber(at.run.properties.Of(w.main.content))
	case at.emptyParagraph != "":
		before, after = ">", "</"+at.emptyParagraph+">"
		w.done += len("/>")
	case at.betweenBlocks && slices.ContainsFunc(boundaries, func(b boundary) bool { return b.ends }):
		before, after = "<w:p"+w.declaration+">", "</w:p>"
	}
	w.out.WriteString(before)
	for _, b := range boundaries {
		if b.starts {
			fmt.Fprintf(&w.out, `<w:commentRangeStart%s w:id="%d"/>`, w.declaration, b.id)
		}
		if b.ends {
			fmt.Fprintf(&w.out, `<w:commentRangeEnd%[1]s w:id="%[2]d"/><w:r%[1]s><w:commentReference w:id="%[2]d"/></w:r>`, w.declaration, b.id)
		}
	}
	w.out.WriteString(after)
}

func (w *marker) copyUntil(offset int) {
	if w.dividing != nil {
		w.writeTextUntil(w.dividing.text.End)
		w.dividing = nil
	}
	w.out.WriteString(w.main.content[w.done:offset])
	w.done = offset
}

func (w *marker) writeTextUntil(end int) {
	a, text := w.dividing, w.Text[w.textDone:end]
	if a.trimmed && w.textDone == a.text.Start {
		text = strings.TrimLeft(text, " \t")
	}
	if a.trimmed && end == a.text.End {
		text = strings.TrimRight(text, " \t")
	}
	fmt.Fprintf(&w.out, `<w:t%s xml:space="preserve">%s</w:t>`, w.declaration, escaped(text))
	w.textDone = end
}

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // A strings.Builder cannot fail.
	return out.String()
}
