package markup

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"plainly/analyzer/prose"
)

func set(words string) map[string]bool {
	members := map[string]bool{}
	for _, word := range strings.Fields(words) {
		members[word] = true
	}
	return members
}

var (
	blockElements = set(`address article aside blockquote body button caption center dd details dialog dir div dl dt fieldset
		figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu nav ol option p pre
		section select summary table tbody td textarea tfoot th thead title tr ul`)
	inlineElements = set(`a abbr acronym b bdi bdo big cite colgroup data datalist dfn em font frame frameset i ins label map mark nobr
		noscript optgroup picture q rb ruby slot small span strong time u`)
	voidElements = set(`area base br col embed hr img input link meta param source track wbr`)
	elementModes = modes(map[textMode]string{
		quoting:   "code kbd samp var tt",
		raising:   "sup",
		lowering:  "sub",
		picturing: "img svg math input embed object canvas meter progress output",
		skipping:  "del s strike script style pre textarea template iframe noembed noframes xmp plaintext audio video select rt rp xml",
	})
	// impliedEnds lists for a start tag the open elements that it ends, and scopes those that stop the search for them.
	impliedEnds = map[string]map[string]bool{
		"li": set("li"), "dt": set("dt dd"), "dd": set("dt dd"), "td": set("td th"), "th": set("td th"), "tr": set("tr"),
		"tbody": set("thead tbody"), "tfoot": set("thead tbody"), "option": set("option"), "a": set("a"), "body": set("head"),
	}
	scopes      = set(`ul ol dl table menu select button`)
	elementKind = map[string]prose.BlockKind{
		"h1": prose.Heading, "h2": prose.Heading, "h3": prose.Heading, "h4": prose.Heading, "h5": prose.Heading, "h6": prose.Heading,
		"title": prose.Heading, "caption": prose.Heading, "legend": prose.Heading, "summary": prose.Heading, "dt": prose.Heading,
		"li": prose.ListItem, "td": prose.Cell, "th": prose.Cell,
	}
)

// textMode says what becomes of an element's text.
type textMode uint8

const (
	reading textMode = iota
	// quoting gathers text into one protected piece.
	quoting
	raising
	lowering
	// picturing makes one opaque token of the element.
	picturing
	skipping
)

func (m textMode) gathers() bool { return m == quoting || m == raising || m == lowering }

func modes(names map[textMode]string) map[string]textMode {
	table := map[string]textMode{}
	for mode, list := range names {
		for name := range set(list) {
			table[name] = mode
		}
	}
	return table
}

// isUnknown reports whether HTML has no element of this name. Word's "o:p" and its kin only wrap text.
func isUnknown(name string) bool {
	return !inlineElements[name] && !blockElements[name] && !voidElements[name] && elementModes[name] == reading && !strings.Contains(name, ":")
}

// attributes are those of a start tag that affect its reading.
type attributes struct {
	id, class, style, alt string
	language              string
	hasLanguage, hidden   bool
	// local is set for a link to a place on the page.
	local bool
}

func readAttributes(tokens *html.Tokenizer, more bool) attributes {
	var a attributes
	for more {
		var key, value []byte
		key, value, more = tokens.TagAttr()
		switch string(key) {
		case "lang", "xml:lang":
			a.language, a.hasLanguage = primarySubtag(string(value)), true
		case "hidden":
			a.hidden = string(value) != "until-found"
		case "type":
			a.hidden = a.hidden || string(value) == "hidden"
		case "id":
			a.id = string(value)
		case "class":
			a.class = string(value)
		case "style":
			a.style += string(value)
		case "face":
			a.style = "font-family:" + string(value) + ";" + a.style
		case "alt":
			a.alt = string(value)
		case "href":
			a.local = len(value) > 0 && value[0] == '#'
		}
	}
	return a
}

var (
	// indexContent is what follows the start tag of a number's index, such as the 2 of article 38².
	indexContent = regexp.MustCompile(`^(?:<[^/>][^>]*>)*[0-9a-z]{1,3}\s*</`)
	// indexClasses tell what a linked style sheet does.
	indexClasses = modes(map[textMode]string{raising: "sup super superscript", lowering: "sub subscript"})
)

// modeOf returns the mode that an element's name, attributes and styles give it. Its content starts at an offset.
func (h *htmlReader) modeOf(name string, a attributes, content int) textMode {
	// A page that is hidden as a whole is waiting for a script to show it.
	if name == "html" || name == "body" {
		return reading
	}
	named := elementModes[name]
	l := h.styles.lookOf(identity{name, a.id, a.class}, h.open).with(parseLook(a.style))
	styled := l.mode(!blockElements[name])
	switch {
	case a.hidden || styled == skipping:
		return skipping
	case named != reading:
		return named
	case styled != reading || blockElements[name] || voidElements[name] || !unicode.IsDigit(h.Last()):
		return styled
	}
	nudge := l.nudge()
	for class := range strings.FieldsSeq(a.class) {
		nudge = cmp.Or(nudge, indexClasses[class])
	}
	const reach = 256
	if nudge != reading && indexContent.MatchString(h.source[content:min(content+reach, len(h.source))]) {
		return nudge
	}
	return reading
}
