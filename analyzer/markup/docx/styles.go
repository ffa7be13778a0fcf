package docx

import (
	"cmp"
	"encoding/xml"
	"strconv"
	"strings"

	"plainly/analyzer/prose"
)

// format holds the run properties that change what is read. An empty one is inherited.
type format struct {
	style                        string
	hidden, struck, doubleStruck toggle
	align, position              string
	fonts                        fonts
}

type toggle uint8

const (
	on toggle = iota + 1
	off
)

func toggleOf(element xml.StartElement) toggle {
	switch attribute(element, "val") {
	case "0", "false", "off":
		return off
	}
	return on
}

func (f *format) set(property xml.StartElement) {
	switch val := attribute(property, "val"); property.Name.Local {
	case "rStyle":
		f.style = val
	case "vanish":
		f.hidden = toggleOf(property)
	case "strike":
		f.struck = toggleOf(property)
	case "dstrike":
		f.doubleStruck = toggleOf(property)
	case "vertAlign":
		f.align = val
	case "position":
		f.position = val
	case "rFonts":
		f.fonts = fonts{
			ascii: fontNamed(cmp.Or(attribute(property, "asciiTheme"), attribute(property, "ascii"))),
			other: fontNamed(cmp.Or(attribute(property, "hAnsiTheme"), attribute(property, "hAnsi"))),
		}
	}
}

// UnmarshalXML reads a style's w:rPr.
func (f *format) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	for {
		token, err := decoder.Token()
		if _, ends := token.(xml.EndElement); ends || err != nil {
			return err
		}
		if property, ok := token.(xml.StartElement); ok {
			f.set(property)
			if err := decoder.Skip(); err != nil {
				return err
			}
		}
	}
}

func (f format) over(base format) format {
	return format{
		hidden: cmp.Or(f.hidden, base.hidden), struck: cmp.Or(f.struck, base.struck), doubleStruck: cmp.Or(f.doubleStruck, base.doubleStruck),
		align: cmp.Or(f.align, base.align), position: cmp.Or(f.position, base.position),
		fonts: fonts{cmp.Or(f.fonts.ascii, base.fonts.ascii), cmp.Or(f.fonts.other, base.fonts.other)},
	}
}

// shift returns how far text stands above its line, in half points, or 0 where that is too little to mean anything.
func (f format) shift() int {
	const script, least = 1000, 2
	switch {
	case f.align == "superscript":
		return script
	case f.align == "subscript":
		return -script
	case f.position == "":
		return 0
	}
	number := strings.TrimRight(f.position, "cimnpt")
	height, _ := strconv.ParseFloat(number, 64) // What is not a number is no shift.
	if height *= halfPoints[f.position[len(number):]]; height >= least || height <= -least {
		return int(max(min(height, script), -script))
	}
	return 0
}

var halfPoints = map[string]float64{"": 1, "pt": 2, "pc": 24, "pi": 24, "in": 144, "cm": 144 / 2.54, "mm": 144 / 25.4}

// look is how a run appears.
type look struct {
	// unread is set for hidden and for struck text.
	unread bool
	fonts  fonts
	shift  int
}

// layout holds the paragraph properties that make its kind. An empty one is inherited.
type layout struct {
	style, outline, list string
	role                 role
	cell                 bool
}

func (l layout) over(base layout) layout {
	l.outline, l.list, l.role = cmp.Or(l.outline, base.outline), cmp.Or(l.list, base.list), cmp.Or(l.role, base.role)
	return l
}

func (l layout) blockKind() prose.BlockKind {
	const bodyLevel, noList = "9", "0"
	switch {
	case l.role == title, l.role == contents, l.role == heading && l.outline != bodyLevel, l.outline != "" && l.outline != bodyLevel:
		return prose.Heading
	case l.list != "" && l.list != noList:
		return prose.ListItem
	case l.cell:
		return prose.Cell
	}
	return prose.Paragraph
}

// role is what a built-in style is for.
type role uint8

const (
	heading role = iota + 1
	title
	contents
	quotation
)

// roles is by a style's name without its level. That name is English in any language's Word.
var roles = map[string]role{
	"heading": heading, "title": title, "subtitle": title, "toc": contents,
	"quote": quotation, "intense quote": quotation, "block text": quotation, "quotations": quotation, "block quotation": quotation,
}

func roleOf(name string) role { return roles[strings.TrimRight(strings.ToLower(name), " 123456789")] }

type value struct {
	Val string `xml:"val,attr"`
}

type definition struct {
	ID      string `xml:"styleId,attr"`
	Type    string `xml:"type,attr"`
	Default string `xml:"default,attr"`
	Name    value  `xml:"name"`
	BasedOn value  `xml:"basedOn"`
	Outline value  `xml:"pPr>outlineLvl"`
	List    value  `xml:"pPr>numPr>numId"`
	Format  format `xml:"rPr"`
}

// style is a definition with all that it inherits.
type style struct {
	layout
	format format
}

type styles struct {
	byID map[string]*style
	// standard holds the style of each type that applies where none is named, and defaults what applies under them all.
	standard map[string]*style
	defaults format
}

func (a *archive) styles(part string) (styles, error) {
	var sheet struct {
		Defaults format        `xml:"docDefaults>rPrDefault>rPr"`
		Styles   []*definition `xml:"style"`
	}
	err := a.decode(part, &sheet)
	defined := map[string]*definition{}
	for _, d := range sheet.Styles {
		defined[d.ID] = d
	}
	delete(defined, "")
	s := styles{map[string]*style{}, map[string]*style{"paragraph": {}, "character": {}, "table": {}}, sheet.Defaults}
	const longestChain = 32
	for _, own := range sheet.Styles {
		whole := &style{}
		for i, d := 0, own; i < longestChain && d != nil; i, d = i+1, defined[d.BasedOn.Val] {
			whole.layout = whole.over(layout{outline: d.Outline.Val, list: d.List.Val, role: roleOf(cmp.Or(d.Name.Val, d.ID))})
			whole.format = whole.format.over(d.Format)
		}
		if own.ID != "" {
			s.byID[own.ID] = whole
		}
		if own.Default == "1" || own.Default == "true" || own.Default == "on" {
			s.standard[cmp.Or(own.Type, "paragraph")] = whole
		}
	}
	return s, err
}

func (s styles) find(kind, id string) *style { return cmp.Or(s.byID[id], s.standard[kind]) }

// layoutOf adds to a paragraph's own properties those of its style.
func (s styles) layoutOf(own layout) layout {
	if s.byID[own.style] == nil {
		own.role = roleOf(own.style)
	}
	return own.over(s.find("paragraph", own.style).layout)
}

// lookOf returns the look of a run with its own properties, in a paragraph and a table with these styles.
func (s styles) lookOf(own format, paragraphStyle string, table *style) look {
	var inTable format
	if table != nil {
		inTable = table.format
	}
	paragraph, character := s.find("paragraph", paragraphStyle).format, s.find("character", own.style).format
	styled := character.over(paragraph).over(inTable).over(s.defaults)
	// These two switch: one style that turns them on hides or strikes the text, and a second undoes it.
	if character.hidden == on && paragraph.over(inTable).hidden == on {
		styled.hidden = off
	}
	if character.struck == on && paragraph.over(inTable).struck == on {
		styled.struck = off
	}
	f := own.over(styled)
	return look{unread: f.hidden == on || f.struck == on || f.doubleStruck == on, fonts: f.fonts, shift: f.shift()}
}
