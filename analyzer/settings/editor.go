package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

// launchKeys are those of an editor's section that say how to start the server, and are not the server's to read.
var launchKeys = []string{"path", "runtime", "device", "classifier", "parser", "rewriter", "trace"}

type rawTable = map[string]json.RawMessage

// FromEditor reads an editor's section. It leaves out each key, table entry or list item that has a mistake, and
// returns the rest together with an error that names them all.
func FromEditor(section rawTable) (Settings, error) {
	var all Settings
	var mistakes []string
	sound := func(name, key string, value any) bool {
		_, err := decodeKey(name, key, value)
		if err != nil {
			mistakes = append(mistakes, err.Error())
		}
		return err == nil
	}
	for _, key := range slices.Sorted(maps.Keys(section)) {
		var value any = section[key]
		var table rawTable
		var list []json.RawMessage
		isTable, isList := json.Unmarshal(section[key], &table) == nil, json.Unmarshal(section[key], &list) == nil
		// Lua cannot tell an empty table from an empty list.
		if slices.Contains(launchKeys, key) || (isTable || isList) && len(table)+len(list) == 0 {
			continue
		}
		switch {
		case isTable && takes(key, rawTable{}):
			for _, entry := range slices.Sorted(maps.Keys(table)) {
				if !sound(key+"."+entry, key, rawTable{entry: table[entry]}) {
					delete(table, entry)
				}
			}
			value = table
		case isList && takes(key, []string{}):
			value = slices.DeleteFunc(list, func(item json.RawMessage) bool { return !sound(key, key, []json.RawMessage{item}) })
		}
		if s, err := decodeKey(key, key, value); err != nil {
			mistakes = append(mistakes, err.Error())
		} else {
			all = s.Over(all)
		}
	}
	if mistakes == nil {
		return all, nil
	}
	return all, errors.New(strings.Join(slices.Compact(mistakes), ". "))
}

func takes(key string, empty any) bool {
	_, err := decodeKey(key, key, empty)
	return err == nil
}

// decodeKey reads one key's value. Name is what a mistake in its form is called.
func decodeKey(name, key string, value any) (Settings, error) {
	var s Settings
	encoded, _ := json.Marshal(map[string]any{key: value}) // It was JSON before.
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&s)
	if _, wrong := errors.AsType[*json.UnmarshalTypeError](err); wrong {
		return s, &KeyError{name, "the value is of the wrong kind"}
	} else if err != nil {
		return s, &KeyError{name, "there is no such setting"}
	}
	return s, s.Validate()
}
