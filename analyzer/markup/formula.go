package markup

import (
	"regexp"
	"strings"
	"unicode"
)

// formulaReach bounds the search for the end of inline maths, which keeps reading linear.
const formulaReach = 1 << 10

var (
	mathSigns = strings.NewReplacer(
		`\leq`, "≤", `\le`, "≤", `\geq`, "≥", `\ge`, "≥", `\neq`, "≠", `\pm`, "±", `\times`, "×", `\approx`, "≈", `\%`, "%",
		`^\circ`, "°", `^{\circ}`, "°", `\,`, " ", "{,}", ",", "{}", "",
	)
	scripted = regexp.MustCompile(`^(\w*?)([\^_])(?:(\w|\*)|\{([\w*,()+-]+)\}|\{\\(?:text|mathrm)\{(\w+)\}\})$`)
)

// formula adds inline maths in TeX's notation. Figures, signs, one term and one raised or lowered part
// are read as they are printed, and anything else is opaque.
func (c *collector) formula(tex string, source span) {
	tex = strings.TrimSpace(mathSigns.Replace(tex))
	if !strings.ContainsAny(tex, `\{^_`) && (!strings.Contains(tex, " ") || !strings.ContainsFunc(tex, unicode.IsLetter)) {
		c.Protect(tex, source)
		return
	}
	match := scripted.FindStringSubmatch(tex)
	if match == nil {
		c.Opaque(source)
		return
	}
	if match[1] != "" {
		c.Protect(match[1], source)
		source.Start = source.End
	}
	if script := match[3] + match[4] + match[5]; match[2] == "^" {
		c.Raise(script, source)
	} else {
		c.Lower(script, source)
	}
}

// formulaAt returns the maths that a text starts with in a format where "$" is also money, and its length or 0.
func formulaAt(text string) (tex string, length int) {
	text = text[:min(len(text), formulaReach)]
	for _, pair := range [][2]string{{"$$", "$$"}, {`\(`, `\)`}, {`\[`, `\]`}, {"$", "$"}} {
		inner, ok := strings.CutPrefix(text, pair[0])
		if !ok {
			continue
		}
		tex, rest, closed := strings.Cut(inner, pair[1])
		switch {
		case !closed || tex == "":
		case pair[0] == "$" && (tex != strings.TrimSpace(tex) || strings.ContainsAny(tex[len(tex)-1:], `\(`) || rest != "" && (isDigit(rest[0]) || rest[0] == '{')):
		case pair[0] == "$" && isDigit(tex[0]) && strings.Contains(tex, " ") && !strings.ContainsAny(tex, `\^_=<>+`):
		// Markdown also writes "\(a\)" for a plain "(a)".
		case pair[0][0] == '\\' && !strings.ContainsAny(tex, `\^_=<>+`):
		default:
			return tex, len(pair[0]) + len(tex) + len(pair[1])
		}
		break
	}
	return "", 0
}

// picture adds an image. One whose description is a sign, such as "≤", reads as that sign.
func (c *collector) picture(description string, source span) {
	const longestSign = 8
	if description = strings.TrimSpace(description); description != "" && len(description) <= longestSign && strings.TrimFunc(description, unicode.IsSymbol) == "" {
		c.Protect(description, source)
	} else {
		c.Opaque(source)
	}
}
