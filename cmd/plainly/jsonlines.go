package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// eachRow decodes JSON lines and hands them on with their numbers, passing over blank ones. It stops at the first
// mistake, and names it after place, such as "rows.jsonl:" or "line ".
func eachRow[Row any](place string, lines []string, visit func(number int, row Row) error) error {
	for i, line := range lines {
		if isBlank(line) {
			continue
		}
		var row Row
		err := json.Unmarshal([]byte(line), &row)
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = wrongKind(wrong)
		} else if err == nil {
			err = visit(i+1, row)
		}
		if err != nil {
			return fmt.Errorf("%s%d: %w", place, i+1, err)
		}
	}
	return nil
}

func wrongKind(wrong *json.UnmarshalTypeError) error {
	switch field := strings.ToLower(wrong.Field); {
	case field == "":
		return errors.New("it must be a JSON object")
	case wrong.Type.Kind() == reflect.Slice:
		return fmt.Errorf("%q must be a list of texts", field)
	default:
		return fmt.Errorf("%q must hold text", field)
	}
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
