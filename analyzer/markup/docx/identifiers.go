package docx

import (
	"encoding/xml"
	"regexp"
	"strconv"
)

// identifiers hands out the numbers that revisions, bookmarks and comments share, and that must be unique in a file.
type identifiers struct {
	used map[int]bool
	next int
}

func (ids *identifiers) take(element xml.StartElement) {
	if written := attribute(element, "id"); written != "" {
		if id, err := strconv.Atoi(written); err == nil {
			ids.used[id] = true
		}
	}
}

func (ids *identifiers) fresh() int {
	for ids.used[ids.next] {
		ids.next++
	}
	ids.next++
	return ids.next - 1
}

var idAttribute = regexp.MustCompile(`(\s[\w.-]+:id\s*=\s*["'])-?\d+`)

// renumber gives new identifiers to the tracked changes in a copy of a run's properties.
func (ids *identifiers) renumber(properties string) string {
	return idAttribute.ReplaceAllStringFunc(properties, func(old string) string {
		return idAttribute.FindStringSubmatch(old)[1] + strconv.Itoa(ids.fresh())
	})
}
