package report

import (
	"bytes"
	"io"
	"iter"
)

// writeFilled writes a value as JSON, and fills each of its empty arrays under a key from the next list.
// The items are encoded one at a time, so that a report of many findings is never held in memory.
func writeFilled[T any](out io.Writer, value any, key string, lists ...iter.Seq[T]) error {
	var outline, encoded bytes.Buffer
	if err := WriteJSON(&outline, value); err != nil {
		return err
	}
	// No string can hold this, because its quotation marks would be escaped.
	opening := []byte(`"` + key + `":[`)
	for _, list := range lists {
		if _, err := out.Write(outline.Next(bytes.Index(outline.Bytes(), opening) + len(opening))); err != nil {
			return err
		}
		encoded.Reset()
		for item := range list {
			if err := WriteJSON(&encoded, item); err != nil {
				return err
			}
			if _, err := out.Write(bytes.TrimSuffix(encoded.Bytes(), []byte("\n"))); err != nil {
				return err
			}
			encoded.Reset()
			encoded.WriteByte(',')
		}
	}
	_, err := outline.WriteTo(out)
	return err
}
