// Package owndigits is the worker's job of reading the visitor's labelled digits for the lab.
//
// It sends one result. Its first part says what was skipped, and may be empty. The second holds the
// numbers of training and of test examples, as text. The rest are those examples, packed by digitlab.
package owndigits

// Name is the job's name. Its request holds only files.
const Name = "own digits"
