package web

import (
	"errors"

	"github.com/vugu/vjson"

	"bayeslab/models/digit"
	"bayeslab/models/spam"
)

// must is for what is built into the program, which the site builder has already opened once.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// checkModels opens every shipped model.
func checkModels() error {
	var problems []error
	for _, name := range digit.Names {
		_, err := digit.Shipped(name)
		problems = append(problems, err)
	}
	for _, name := range spam.Names {
		_, err := spam.Shipped(name)
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// object is embedded JSON. The page uses Vugu's small decoder, which fills no
// structs, because encoding/json would add 100 kB to the download.
type object = map[string]any

func decodeObject(text string) (o object) {
	err := vjson.Unmarshal([]byte(text), &o)
	return must(o, err)
}

// each converts the elements of a JSON array.
func each[T any](array any, convert func(any) T) (converted []T) {
	for _, element := range array.([]any) {
		converted = append(converted, convert(element))
	}
	return converted
}
