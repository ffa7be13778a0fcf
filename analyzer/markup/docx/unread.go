package docx

import (
	"encoding/xml"
	"strings"
	"unicode"
)

// graphic is a drawing, an embedded object, or a child of a run that is not known.
type graphic struct {
	// isAside is set where it floats or is a text box, and so is no part of the sentence that it is tied to.
	isAside bool
}

func (r *reader) startInDrawing(f *frame, element xml.StartElement) {
	if f.name == "txbxContent" {
		f.graphic.isAside = true
		f.level, f.story, f.table, f.cell, f.look = blocks, &story{}, nil, 0, look{}
		return
	}
	if f.name == "?anchor" || strings.Contains(strings.ReplaceAll(attribute(element, "style"), " ", ""), "position:absolute") {
		f.graphic.isAside = true
	}
	r.nameGraphic(f, element)
}

// nameGraphic names the parts of a drawing that hold text.
func (r *reader) nameGraphic(f *frame, element xml.StartElement) {
	switch kind := attribute(element, "uri"); {
	case f.name == "?graphicData" && strings.Contains(kind, "/chart"):
		r.leaveUnread(f, "the text of a chart was not read")
	case f.name == "?graphicData" && strings.HasSuffix(kind, "/diagram"):
		r.leaveUnread(f, "the text of a SmartArt diagram was not read")
	case f.name == "object" || f.name == "?OLEObject" || f.name == "control":
		r.leaveUnread(f, "an embedded object was not read")
	case f.name == "?t" || f.name == "t" || f.name == "?textpath" && attribute(element, "string") != "":
		f.skipped = true
		r.leaveUnread(f, "the text of a drawing, or of an element that Plainly does not know, was not read")
	}
}

// nameMargins names the headers and the footers, unless they hold as little as "Page 1 of 2".
func (d *Document) nameMargins() error {
	const leastWords = 3
	for _, kind := range []string{"header", "footer"} {
		seen, named := map[string]bool{}, false
		for _, name := range d.related.targets(kind) {
			if name = strings.ToLower(name); seen[name] {
				continue
			}
			seen[name] = true
			words, err := d.wordsIn(name)
			if err != nil {
				return err
			}
			named = named || words >= leastWords
		}
		if named {
			d.Unread = append(d.Unread, Unread{0, "the page " + kind + " was not read"})
		}
	}
	return nil
}

// wordsIn counts the words of a part that is not read, and takes its identifiers.
func (d *Document) wordsIn(name string) (int, error) {
	words, inText, inWord := 0, false, false
	err := d.archive.scan(name, func(token xml.Token) {
		switch token := token.(type) {
		case xml.StartElement:
			(&identifiers{used: d.usedIDs}).take(token)
			inText, inWord = token.Name.Local == "t", inWord && token.Name.Local != "p" && token.Name.Local != "tab"
		case xml.EndElement:
			inText = false
		case xml.CharData:
			for _, r := range string(token) {
				if inText && unicode.IsLetter(r) && !inWord {
					words++
				}
				if inText {
					inWord = unicode.IsLetter(r) || unicode.IsMark(r)
				}
			}
		}
	})
	return words, err
}
