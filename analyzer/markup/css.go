package markup

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// look holds the CSS properties that decide how an element's text is read.
type look map[string]string

var (
	lookProperties = set("display visibility mso-hide text-decoration vertical-align font-variant-position font-family font-size opacity top bottom")
	symbolFont     = regexp.MustCompile(`^["']?(?:symbol|wingdings|webdings|zapf ?dingbats|mt extra|material (?:icons|symbols))`)
	cssZero        = regexp.MustCompile(`^0(?:\.0+)?[a-z%]*$`)
	cssLength      = regexp.MustCompile(`^([-+]?[\d.]+)(px|pt|r?em|ex|%)$`)
	cssComment     = regexp.MustCompile(`(?s)/\*.*?\*/|<!--|-->`)
	simpleSelector = regexp.MustCompile(`^[a-zA-Z0-9]*(?:[.#][\w-]+)?$`)
	selectorName   = regexp.MustCompile(`^[a-zA-Z0-9]+|[.#][\w-]+`)
)

// parseLook reads declarations, as a style attribute holds them. It is nil where none matters.
func parseLook(declarations string) look {
	var l look
	for declaration := range strings.SplitSeq(strings.ToLower(declarations), ";") {
		property, value, _ := strings.Cut(declaration, ":")
		if property = strings.TrimSuffix(strings.TrimSpace(property), "-line"); lookProperties[property] {
			value, _, _ = strings.Cut(value, "!")
			l = l.with(look{property: strings.TrimSpace(value)})
		}
	}
	return l
}

// with returns the look after a later one, and may change it.
func (l look) with(later look) look {
	if l == nil {
		return maps.Clone(later)
	}
	maps.Copy(l, later)
	return l
}

func (l look) hides() bool {
	return l["display"] == "none" || l["visibility"] == "hidden" || l["visibility"] == "collapse" || l["mso-hide"] == "all"
}

func (l look) mode(inline bool) textMode {
	switch {
	case l == nil:
	case l.hides() || strings.Contains(l["text-decoration"], "line-through"):
		return skipping
	case !inline:
	case cssZero.MatchString(l["font-size"]) || cssZero.MatchString(l["opacity"]):
		// On a block these are tricks of layout and animation, and its text is seen.
		return skipping
	case symbolFont.MatchString(l["font-family"]):
		return picturing
	case l["vertical-align"] == "super" || l["font-variant-position"] == "super":
		return raising
	case l["vertical-align"] == "sub" || l["font-variant-position"] == "sub":
		return lowering
	}
	return reading
}

// nudge returns raising or lowering where a look moves text off its line. Layout does that too, so it may be no index.
func (l look) nudge() textMode {
	const least = 0.15
	switch lift := ems(l["vertical-align"]) + ems(l["bottom"]) - ems(l["top"]); {
	case lift > least || strings.HasSuffix(l["vertical-align"], "top"):
		return raising
	case lift < -least:
		return lowering
	}
	return reading
}

// ems returns a length as a share of the usual font size, or 0.
func ems(length string) float64 {
	match := cssLength.FindStringSubmatch(length)
	if match == nil {
		return 0
	}
	number, _ := strconv.ParseFloat(match[1], 64)
	return number / map[string]float64{"px": 16, "pt": 12, "em": 1, "rem": 1, "ex": 2, "%": 100}[match[2]]
}

// styleSheet holds a page's rules for names, classes and ids.
type styleSheet struct {
	rules map[string]cssRule
	// chains holds the rules that ask for more than that, under one part of what they select.
	chains map[string][]chainRule
	// reshown holds the selectors that a more complex rule may show again, as ".tab.active" does ".tab".
	reshown map[string]bool
	count   int
	// work counts the bytes compared for chains.
	work int
}

type cssRule struct {
	look
	// rank orders rules by specificity, and then by place.
	rank int
}

// mostSelectors is beyond the largest frameworks, and bounds the cost of a page's styles.
const mostSelectors = 50_000

// readStyles reads a page's style elements, wherever they stand.
func readStyles(source string) *styleSheet {
	s := &styleSheet{rules: map[string]cssRule{}, chains: map[string][]chainRule{}, reshown: map[string]bool{}}
	for _, name := range []string{"style", "STYLE"} {
		for rest := source; ; {
			before, element, found := strings.Cut(rest, "<"+name)
			if !found {
				break
			}
			element, rest, _ = strings.Cut(element, "</"+name)
			attributes, css, _ := strings.Cut(element, ">")
			// A style in a comment or in a Markdown code block is not the page's.
			if rest != "" && strings.LastIndex(before, "<!--") <= strings.LastIndex(before, "-->") && strings.Count(before, "```")%2 == 0 {
				s.read(css, strings.Contains(attributes, "print"))
			}
		}
	}
	return s
}

// read adds a sheet's rules. A conditional one, such as a rule for print, hides nothing.
func (s *styleSheet) read(css string, conditional bool) {
	for depth := 0; s.count < mostSelectors; s.count++ {
		brace := strings.IndexAny(css, "{}")
		if brace < 0 {
			return
		}
		selectors, opens := css[:brace], css[brace] == '{'
		selectors = withoutComments(selectors)
		selectors = strings.TrimSpace(selectors[strings.LastIndexByte(selectors, ';')+1:])
		css = css[brace+1:]
		switch {
		case strings.LastIndex(selectors, "/*") >= 0:
			_, css, _ = strings.Cut(css, "*/")
		case !opens:
			depth = max(depth-1, 0)
		case strings.HasPrefix(selectors, "@"):
			depth++
		default:
			var declarations string
			declarations, css, _ = strings.Cut(css, "}")
			if l := parseLook(withoutComments(declarations)); l != nil {
				s.add(selectors, l, conditional || depth > 0)
			}
		}
	}
}

func withoutComments(css string) string {
	const longest = 16 << 10
	if len(css) > longest || !strings.ContainsAny(css, "*<>") {
		return css
	}
	return cssComment.ReplaceAllString(css, " ")
}

func (s *styleSheet) add(selectors string, l look, conditional bool) {
	for selector := range strings.SplitSeq(selectors, ",") {
		const longest = 256
		if s.count++; s.count > mostSelectors || len(selector) > longest {
			return
		}
		selector = strings.TrimSpace(selector)
		if !conditional && simpleSelector.MatchString(selector) {
			selector = withLowerName(selector)
			s.rules[selector] = cssRule{s.rules[selector].with(l), s.rank(selector)}
			continue
		}
		subject := selectorName.FindAllString(selector[strings.LastIndexAny(selector, " \t\r\n\f>+~")+1:], -1)
		if !l.hides() && l["display"]+l["visibility"] != "" {
			for _, name := range subject {
				s.reshown[name] = true
			}
		}
		if !conditional && chainSelector.MatchString(selector) {
			key := withLowerName(subject[len(subject)-1])
			s.chains[key] = append(s.chains[key], chainRule{cssRule{l, s.rank(selector)}, chainOf(selector)})
		}
	}
}

// rank returns the rank of the rule being added.
func (s *styleSheet) rank(selector string) int {
	const class, id = 16, 256
	specificity := class*strings.Count(selector, ".") + id*strings.Count(selector, "#")
	for step := range strings.FieldsSeq(strings.ReplaceAll(selector, ">", " ")) {
		specificity += min(strings.IndexAny(step+".", ".#"), 1)
	}
	return specificity*mostSelectors + s.count
}

func withLowerName(selector string) string {
	name := strings.IndexAny(selector+".", ".#")
	return strings.ToLower(selector[:name]) + selector[name:]
}

// lookOf returns what the sheet says of an element, inside those that are open.
func (s *styleSheet) lookOf(e identity, open []element) look {
	if len(s.rules)+len(s.chains) == 0 {
		return nil
	}
	var matched []cssRule
	match := func(tag, key string) {
		if rule, ok := s.rules[tag+key]; ok && (!rule.hides() || !s.reshown[key] && (key != "" || !s.reshown[tag])) {
			matched = append(matched, rule)
		}
		for _, rule := range s.chains[tag+key] {
			if s.work > mostChainWork {
				return
			}
			if s.selects(rule.chain, e, open) && (!rule.hides() || !s.reshown[tag+key]) {
				matched = append(matched, rule.cssRule)
			}
		}
	}
	match(e.name, "")
	match("", "#"+e.id)
	match(e.name, "#"+e.id)
	for class := range strings.FieldsSeq(e.class) {
		match("", "."+class)
		match(e.name, "."+class)
	}
	slices.SortFunc(matched, func(a, b cssRule) int { return a.rank - b.rank })
	var l look
	for _, rule := range matched {
		l = l.with(rule.look)
	}
	return l
}
