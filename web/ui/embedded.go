package ui

import "github.com/vugu/vjson"

// Must is for what is built into the program, which the site builder has already opened once.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Object is embedded JSON. The page uses Vugu's small decoder, which fills no
// structs, because encoding/json would add 100 kB to the download.
type Object = map[string]any

// DecodeObject reads embedded JSON.
func DecodeObject(text string) (o Object) {
	err := vjson.Unmarshal([]byte(text), &o)
	return Must(o, err)
}

// Each converts the elements of a JSON array.
func Each[T any](array any, convert func(any) T) (converted []T) {
	for _, element := range array.([]any) {
		converted = append(converted, convert(element))
	}
	return converted
}
